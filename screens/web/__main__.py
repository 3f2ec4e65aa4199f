"""The app process that the server starts for each Banker tab."""

from textual.drivers.web_driver import WebDriver
from textual.messages import ExitApp

from screens.app import BankerApp
from screens.served import Served


class _Driver(WebDriver):
    def run_input_thread(self) -> None:
        super().run_input_thread()
        self._app.post_message(ExitApp())  # the input ends when the server dies; do not outlive it


served = Served.from_environment()
app = BankerApp(served.showing(), served)
app.driver_class = _Driver
app.run()
