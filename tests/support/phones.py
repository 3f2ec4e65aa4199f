"""Seated phones in Chromium, and the Banker who approves what they ask."""

import re

from playwright.sync_api import expect

from banker.table import Table
from tests.support.browser import NARROW, Tablet
from tests.support.games import cash


def seated(browser, server, banker, name):
    phone = Tablet(browser, server.players, NARROW)
    phone.page.get_by_role("button", name=name, exact=True).tap()
    code = phone.page.locator(".waiting").inner_text()[-4:-1]
    banker.sees(f"Phone {code} asks for {name}'s seat")
    banker.press("Let in")
    expect(phone.page.get_by_role("button", name="Pay someone")).to_be_visible()
    return phone


def fill(phone, button, **answers):
    page = phone.page
    page.get_by_role("button", name=button).first.tap()
    for label, answer in answers.items():
        field = page.locator("dialog").get_by_label(label.replace("_", " ")).first
        if answer is True:
            field.check()
        elif isinstance(answer, list):
            field.select_option(label=answer[0])
        else:
            field.fill(str(answer))


def ask(phone, button, **answers):
    fill(phone, button, **answers)
    send(phone)


def send(phone):
    page = phone.page
    page.locator("dialog").get_by_role("button", name=re.compile("^(Send the request|Bid)$")).tap()
    expect(page.locator("dialog")).to_be_hidden()
    assert page.evaluate("document.documentElement.scrollWidth") == NARROW[0]


def actions(path, since):
    with Table.open(path) as table:
        return [entry.action for entry in table.entries()[since:]], cash(table)


def approve(banker, phone, label="Approve"):
    banker.press(label)
    expect(phone.page.locator("#open")).to_be_hidden()
