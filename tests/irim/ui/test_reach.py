from samoloty.core.record import Seat
from samoloty.irim.rules import flight
from tests.irim.flying import start


def test_enemy_reach_marks_every_place_that_the_enemy_can_fly_to_and_goes_when_asked_again(player):
    start(player, Seat(), Seat(pilot="rookie"))
    player.window.notice.hide()
    enemy = player.state.craft[1]
    ends = [flight.after(enemy, order).pose.point for order in flight.legal_orders(enemy)]

    def reddened():
        canvas = player.desk.canvas
        picture = canvas.grab().toImage()
        places = [canvas.view.to_screen(end).toPoint() for end in ends]
        return [picture.rect().contains(at) and picture.pixelColor(at).green() < 170 for at in places]

    player.click("Enemy reach")
    assert all(reddened())
    player.click("Enemy reach")
    assert not any(reddened()) and not player.record.assists


def test_irim_offers_its_own_lessons_once(player):
    start(player, Seat(), Seat(pilot="rookie"))
    assert "Skies Over Irim" in player.notice
    player.click("Start the lessons")
    assert player.desk.title().endswith("Give an order")
    start(player, Seat(), Seat(pilot="rookie"))
    assert not player.notice
