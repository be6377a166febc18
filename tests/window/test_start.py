from tests.window.harness import RealWindow, needs_a_display

pytestmark = needs_a_display


def test_a_key_starts_the_seeded_quick_game_from_the_title(tmp_path):
    with RealWindow(tmp_path, "--seed", 7, settings={"lesson_offered": True}) as game:
        assert game.saved() == []
        game.press("Return")
        assert [record["seed"] for record in game.wait_until(game.saved)] == [7]
        game.quit()
