import pytest

from cannon.model.dragon.balls import FallingBall, ReflectedBall
from common.model.geometry import Vector


def flight(x, slant):
    """Whether the ball is rising, and its sideways speed, at each step."""
    ball = ReflectedBall(Vector(x, 388), slant)
    for _ in range(120):
        ball.move()
        yield ball.is_rising, ball.velocity.x


def test_a_falling_ball_knows_when_and_where_it_will_reach_a_height():
    ball = FallingBall(Vector(100, 50), Vector(-30, 120))
    assert (ball.seconds_to(290), ball.x_at(290)) == (2, 40)


def test_a_reflected_ball_holds_its_course_while_it_rises_and_then_slows():
    steps = list(flight(480, 15))
    rising = [speed for is_rising, speed in steps if is_rising]
    assert len(set(rising)) == 1
    assert 0 < steps[-1][1] < rising[0] / 10


def test_the_wind_is_the_same_on_both_sides_and_spares_the_start_of_a_shot():
    right, left = ([speed for _, speed in flight(480, slant)] for slant in (55, -55))
    assert left == pytest.approx([-speed for speed in right])
    assert right[0] == right[12] > right[30]
