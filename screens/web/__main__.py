"""The app process that the server starts for each Banker tab."""

from screens.app import BankerApp
from screens.served import Served

served = Served.from_environment()
BankerApp(served.showing(), served).run()
