"""Draws the game: it picks a picture for each thing in the model, and puts it in its place."""

from collections.abc import Iterator
from itertools import product

from cannon.model.cannon.enemies import (
    FREE_FALL_SECONDS,
    TROOPER_HEIGHT,
    Aircraft,
    Enemy,
    Helicopter,
    Paratrooper,
)
from cannon.model.cannon.game import Ending, Game
from cannon.model.cannon.gun import BARREL_LENGTH, DOME, GROUND, PIVOT, RELOAD_STEPS
from cannon.model.cannon.squad import FUSE_STEPS, Squad
from cannon.view.cannon.art import aircraft, fire, gun, troopers
from cannon.view.cannon.art.scenery import desert
from cannon.view.cannon.effects import Effects
from cannon.view.cannon.panel import Panel
from common.model.arcade import STEP
from common.model.geometry import Vector
from common.model.scores import Score
from common.view.engine.sprites import Placed, Sprite, Sprites
from common.view.engine.stage import ArcadeView, Stage

_SIGHT = (90, 130, 170, 210)  # How far from the pivot its dots are.
_TRAIL = ((1.3, 2), (0.7, 3), (0, 4.5))  # Steps behind the shell, and a radius.
_RECOIL, _RECOIL_STEPS, _FLASH_STEPS = 9, 12, 4
_TO_WAIST = Vector(0, -TROOPER_HEIGHT / 2)


class Board(ArcadeView):
    def __init__(self, stage: Stage, game: Game) -> None:
        self._game = game
        self._sprite = stage.sprites.get
        stage.add_picture(desert)
        # A layer for each kind, so that a new shell does not hand every other item a new picture.
        self._cannon = stage.add_layer()
        self._landed = stage.add_layer()
        self._enemies = stage.add_layer()
        self._shells = stage.add_layer()
        self._effects = Effects(stage, game)
        self._panel = Panel(stage, game)
        self._waiting_shown: object = None
        self._paint_ahead(stage.sprites)

    def _paint_ahead(self, sprites: Sprites) -> None:
        """These take too long to be painted in the middle of a frame."""
        for sway in troopers.SWAY:
            sprites.plan(troopers.hanging, troopers.OPENING_FRAMES, sway)
        for paint in (aircraft.helicopter, aircraft.bomber):
            for facing, frame in product((-1, 1), range(aircraft.ROTOR_FRAMES)):
                sprites.plan(paint, facing, frame)

    def show_best(self, best: Score) -> None:
        self._panel.show_best(best)

    def draw(self, pointer: Vector | None) -> None:
        game = self._game
        self._cannon.draw(self._cannon_parts())
        # Troopers who wait stand still. Those who have gathered, or have won, move.
        waiting = tuple(game.left.troopers), tuple(game.right.troopers)
        are_moving = game.left.has_gathered or game.right.has_gathered or game.ending
        if waiting != self._waiting_shown or are_moving:
            self._waiting_shown = waiting
            self._landed.draw([*self._squad(game.left), *self._squad(game.right)])
        self._enemies.draw((self._enemy(enemy), enemy.position) for enemy in game.enemies)
        self._shells.draw(
            (self._sprite(gun.shell, radius), shell.position - shell.velocity * (behind * STEP))
            for shell in game.shells
            for behind, radius in _TRAIL
        )
        self._effects.draw()
        self._panel.draw()

    def _cannon_parts(self) -> Iterator[Placed]:
        game, sprite = self._game, self._sprite
        if game.ending in (Ending.BLOWN_UP, Ending.BOMBED):
            yield sprite(fire.flame, game.steps // 6 % fire.FLAME_FRAMES), PIVOT - Vector(0, 6)
            yield sprite(gun.wreck), DOME.centre
            return
        is_manned = game.ending is None
        since_shot = RELOAD_STEPS - game.gun.reloading if is_manned else RELOAD_STEPS
        recoil = _RECOIL * max(0, 1 - since_shot / _RECOIL_STEPS)
        along = Vector.polar(1, game.gun.angle)
        middle = PIVOT + along * (BARREL_LENGTH / 2 - recoil)
        yield sprite(gun.barrel, round(game.gun.angle)), middle
        yield sprite(gun.dome, is_manned and not game.gun.reloading), DOME.centre
        if game.captor:
            facing = -1 if game.captor.x < PIVOT.x else 1
            frame = game.steps // 7 % troopers.FLAG_FRAMES
            yield sprite(troopers.flag_bearer, facing, frame), game.captor + _TO_WAIST
            return
        for distance in _SIGHT:
            yield sprite(gun.sight_dot), PIVOT + along * distance
        if since_shot < _FLASH_STEPS:
            yield sprite(gun.flash, since_shot // 2), game.gun.muzzle

    def _squad(self, squad: Squad) -> Iterator[Placed]:
        game, sprite, facing = self._game, self._sprite, -squad.side
        for number, x in enumerate(squad.troopers):
            waist = Vector(x, GROUND) + _TO_WAIST
            beat = game.steps // 4 + 2 * number
            if game.ending:
                hop = (0, 4, 7, 7, 4, 0)[beat % 6]
                yield sprite(troopers.cheering, facing), waist - Vector(0, hop)
            elif squad.is_walking(number):
                yield sprite(troopers.walking, facing, beat % troopers.STRIDE_FRAMES), waist
            else:
                yield sprite(troopers.standing, facing), waist
        if squad.fuse < FUSE_STEPS and not game.ending:
            place = DOME.centre + Vector(squad.side * DOME.radius_x, -14)
            yield sprite(gun.dynamite, game.steps // 4 % 2), place

    def _enemy(self, enemy: Enemy) -> Sprite:
        if isinstance(enemy, Paratrooper):  # First, because most are.
            return self._paratrooper(enemy)
        steps = self._game.steps
        if isinstance(enemy, Aircraft):
            paint = aircraft.helicopter if isinstance(enemy, Helicopter) else aircraft.bomber
            return self._sprite(paint, enemy.facing, steps // 3 % aircraft.ROTOR_FRAMES)
        degrees = 5 * round(enemy.velocity.degrees / 5)
        return self._sprite(aircraft.bomb, degrees, steps // 8 % 2 == 0)

    def _paratrooper(self, trooper: Paratrooper) -> Sprite:
        if not trooper.has_opened_parachute:
            return self._sprite(troopers.falling, int(trooper.age * 10) % 2)
        open_for = trooper.age - FREE_FALL_SECONDS
        opening = min(1 + int(open_for * 25), troopers.OPENING_FRAMES)
        sway = troopers.SWAY[int(open_for * 5) % len(troopers.SWAY)]
        return self._sprite(troopers.hanging, opening, sway)
