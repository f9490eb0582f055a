"""The knight on the wall."""

SHIELD_Y = 450
REACH = 55
SPEED = 420


class Knight:
    def __init__(self):
        self.x, self.direction = 480, 0

    def move(self):
        self.x = max(REACH, min(960 - REACH, self.x + self.direction * SPEED / 60))
