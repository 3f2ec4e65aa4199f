"""How this screen looks and sounds. Each choice is remembered in the data folder."""

from banker.storage import data_folder


class Preferences:
    """Daylight, which follows the device until the Banker chooses, and sound."""

    def __init__(self) -> None:
        self.device_is_light = False  # a terminal cannot say
        self._daylight = data_folder.preference("daylight")
        self.sound = bool(data_folder.preference("sound"))

    @property
    def daylight(self) -> bool:
        return self.device_is_light if self._daylight is None else self._daylight

    def switch_daylight(self) -> None:
        self._daylight = not self.daylight
        data_folder.prefer("daylight", self._daylight)

    def switch_sound(self) -> None:
        self.sound = not self.sound
        data_folder.prefer("sound", self.sound)
