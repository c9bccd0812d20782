"""A controller with no screen attached, whose searches run in place."""

from patience._play.controller import Controller
from patience._play.library import Library


class Tab:
    def __init__(self, address="/", interface="page", **options):
        self.controller = Controller(Library(), interface)
        for name, value in options.items():
            self.controller.library.options[name] = value
        self._ms = 0
        self.send("open", address)

    @property
    def session(self):
        return self.controller.library.session

    @property
    def moves(self):
        return self.session.history.moves()

    @property
    def question(self):
        dialog = self.view.dialog
        return dialog.text[0] if dialog and dialog.name == "question" else None

    def send(self, *command, **turn):
        self.view = self.controller.handle(*map(str, command), **turn)
        return self.view

    def keys(self, keys):
        for key in keys.split():
            self.send("key", key)
        return self.view

    def type(self, *lines):
        for line in lines:
            self.send("type", line)
        return self.view

    def tap(self, pile, card="", after_ms=2000):
        self._ms += after_ms
        return self.send("tap", pile, card, self._ms)

    def button(self, label):
        buttons = (self.view.dialog or self.view).buttons
        return next(button for button in buttons if button.label.startswith(label))

    def press(self, *labels):
        for label in labels:
            self.send(*self.button(label).command)
        return self.view
