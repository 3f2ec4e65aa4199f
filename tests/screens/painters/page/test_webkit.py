"""A short game in WebKitGTK, which has Safari's engine. It takes a mouse here, having no touch to emulate."""

import os
import shutil
import subprocess
import time

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from banker.storage import data_folder
from banker.table import Table
from tests.support.alone import CRASHES_ON_COLLECTION, SLOW_LAUNCHES, run_first_in_the_worker
from tests.support.browser import CONTROL, NAMES, PAINTED, SHOWN, Tapped, lacking


@pytest.fixture
def webkit(tmp_path):
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        lacking("WebKitGTK's driver, or Xvfb,")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1200x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            own = {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(tmp_path)}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=os.environ | own)
            with webdriver.WebKitGTK(service=service) as driver:
                driver.set_window_size(1100, 850)
                yield driver
        finally:
            screen.terminate()


def painted(driver):
    return " ".join(" ".join(driver.execute_script(f"return ({PAINTED})()")).split())


def play(driver, script, outcome):
    wait, last = WebDriverWait(driver, 90, 0.1), None

    def click(name):
        wait.until(painted)
        button = wait.until(
            lambda _: driver.find_element("css selector", f'.layer:not([inert]) [name="{name}"]')
        )
        control = driver.execute_script(f"return ({CONTROL})(arguments[0])", button)
        time.sleep(last.seconds_guarded(control) if last else 0)
        before = driver.execute_script(f"return {SHOWN}")
        button.click()
        wait.until(lambda _: driver.execute_script(f"return {SHOWN}") != before)
        return Tapped(control, driver.execute_script(f"return {NAMES}"))

    for name in script.split(", "):
        last = click(name)
    wait.until(lambda _: outcome in painted(driver))
    time.sleep(last.seconds_guarded(last.control))  # so that the next script may begin anywhere


def follow_a_link_in_the_report(driver):
    wait = WebDriverWait(driver, 90, 0.1)
    driver.find_element("css selector", '#sheet [name="Report"]').click()
    driver.switch_to.frame(wait.until(lambda _: driver.find_element("tag name", "iframe")))
    steps = driver.execute_script("return history.length")
    for link in wait.until(lambda _: driver.find_elements("partial link text", "entry "))[:2]:
        target = f"#{link.get_attribute('href').partition('#')[2]}:target"
        driver.execute_script("arguments[0].click()", link)
        wait.until(lambda _, target=target: driver.find_element("css selector", target))
    assert driver.execute_script("return history.length") == steps
    driver.switch_to.default_content()
    driver.execute_script("history.back()")
    wait.until(lambda _: not driver.find_elements("css selector", "dialog[open]"))


@pytest.mark.parametrize("way", [pytest.param("alone", marks=pytest.mark.long), "served"])
def test_a_short_game(way, webkit, request, tmp_path):
    """Alone, WebAssembly's garbage collection would crash it, and its second launch is from the snapshot."""

    def slow_launches():
        return webkit.execute_script(f"return ({SLOW_LAUNCHES})()")

    if way == "alone":
        url = request.getfixturevalue("host").url
        run_first_in_the_worker(tmp_path / "site", CRASHES_ON_COLLECTION)
    else:
        url = request.getfixturevalue("serve")().banker
    webkit.get(url)
    play(webkit, "New game, + Jeep, + Teddy Bear, Start, salary player-1", "Jeep drew $203 salary")
    play(webkit, "player-2, player-1, 5, Rent", "Teddy Bear paid Jeep $5 rent")
    WebDriverWait(webkit, 90).until(lambda _: way == "served" or slow_launches())
    webkit.refresh()
    play(webkit, "More, End the game, Confirm", "$1,678")
    assert "Jeep wins" in painted(webkit)
    assert slow_launches() == (way == "alone")
    follow_a_link_in_the_report(webkit)
    if way == "served":
        with Table.open(data_folder.last_played()) as table:
            assert table.position.winner == "player-1"
