"""A bad message is reported by the page that gets it, and the evening goes on."""

from tests.support.browser import Tablet
from tests.support.finger import saved_game
from tests.support.games import GM, new_table


def test_the_page_logs_an_unknown_kind_and_no_known_one(browser, serve, tmp_path):
    server, logged = serve(saved_game(new_table(GM), tmp_path)), []
    context = browser.new_context(has_touch=True)
    context.on("console", lambda line: "unknown kind" in line.text and logged.append((line.type, line.text)))
    context.add_init_script(
        """window.WebSocket = class extends WebSocket {
            constructor(url) {
                super(url);
                window.line = this;
                this.addEventListener("message", ({ data }) => (window.ponged ||= /"pong"/.test(data)));
            }
        }"""
    )
    tablet = Tablet(context, server.banker)
    tablet.tap("+$203")
    tablet.sees("Ann drew")
    tablet.until(lambda: tablet.page.evaluate("window.ponged"))
    tablet.page.evaluate("""line.onmessage({ data: '["dance", 1]' })""")
    assert tablet.until(lambda: logged) == [
        ("error", "Banker's page was sent a message of an unknown kind: dance")
    ]
