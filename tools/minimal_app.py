"""The benchmark's yardstick: one button and one label."""

from textual.app import App, ComposeResult
from textual.widgets import Button, Label


class Minimal(App[None]):
    taps = 0

    def compose(self) -> ComposeResult:
        button = Button("Press")
        button.active_effect_duration = 0  # or it would drop quick taps
        yield button
        yield Label("Count 0")

    def on_button_pressed(self) -> None:
        self.taps += 1
        self.query_one(Label).update(f"Count {self.taps}")


if __name__ == "__main__":
    Minimal().run()
