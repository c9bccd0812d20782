from season_positions import dealt, late, plain_verdict

from patience._games.four_seasons import advisor
from patience._kit.game import replay


def test_a_won_game_has_no_turning_point():
    start = dealt(2)
    moves = advisor.solve(start, 600).moves
    steps = []
    review = advisor.review(start, moves, lambda done, total: steps.append(done / total))
    assert review.summary[0] == f"You won in {len(moves)} moves."
    assert (review.facts["verdict"], review.facts["first_lost"]) == ("winnable", None)
    assert (len(review.course), review.course[-1]) == (len(moves) + 1, 100)
    assert steps == sorted(steps)
    assert steps[-1] == 1


def test_a_lost_deal_is_not_the_players_fault():
    review = advisor.review(dealt(76), ["d", "d"])
    assert review.summary[0] == "The deal could not be won, whatever you played."
    assert (review.facts["last_winnable"], review.facts["first_lost"]) == (None, 0)


def test_the_losing_move_is_found_with_a_way_to_keep_the_win():
    blunders = [
        (position, str(move))
        for seed in range(25)
        if plain_verdict(position := late(seed, wrap=False)) == "winnable"
        for move in position.legal_moves()
        if plain_verdict(position.play(move)) == "lost"
    ]
    assert len(blunders) >= 2
    for position, move in blunders:
        review = advisor.review(position, [move])
        assert (review.facts["last_winnable"], review.facts["first_lost"]) == (0, 1)
        assert f"Move 1 ({move}) lost it." in review.summary
        assert plain_verdict(replay(position, review.facts["rescue"])[-1], 10**5) == "winnable"
        if position.unseen <= 1:
            assert review.facts["foreseeable"] is True


def test_dealing_every_card_away_is_skill_and_not_luck():
    review = advisor.review(dealt(2), ["d"] * 46)
    assert 0 < review.facts["last_winnable"] < review.facts["first_lost"] <= 46
    skill, luck = (int(word.strip(".")) for word in review.summary[-1].split() if word[0] in "+-")
    assert skill < -abs(luck)
    assert abs(review.course[0] + skill + luck) <= 1
    assert all(remark.played == "d" and remark.better != ("d",) for remark in review.remarks)


def test_the_coachs_own_game_costs_nothing():
    start = dealt(76)
    review = advisor.review(start, advisor.coach(start).moves)
    assert review.remarks == ()
