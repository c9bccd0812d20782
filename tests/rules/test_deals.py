import pytest

from patience import InputError, new_game
from patience._formats.deals import parse_deal, random_deal


@pytest.mark.parametrize(
    ("deal", "opening"),
    [  # The cross, the foundation and the top of the hand, as PySolFC 3.6.1 deals them.
        (1, "2D 9H JC 5D 7H JD 7C 5H KD"),
        ("#24", "5H QC 5D 2D 7H 4C AH 7S 2C"),
        (31999, "JH AD QH KH 6S JD 6D JC AC"),
        (32000, "4D JS 8D 6D 3H 7S 3D TH JC"),
        ("ms32000", "8D QS 4H 2C JC QD 2D TH 3S"),
        (12345678901234567890, "9D 7H 3D 4S JC AH 9S 6C 8C"),
        (10**20, "2H 4H 9H QH 8H AC JH KH TD"),
        ("ms2147483648", "QC 2H 6S 2S 3D QH KS 8C 3H"),
        ("ms4294967296", "5S 2S TD 3C AD TS JC 6D 3S"),
        ("ms8589934591", "2S JS 5S 4D 6H TC 3H 7C 8S"),
    ],
)
def test_four_seasons_layouts_match_pysolfc(deal, opening):
    assert new_game("four-seasons", deal=deal).record["deck"][:9] == opening.split()


def test_blackjack_square_takes_the_cards_as_they_are_shuffled():
    deck = new_game("blackjack-square", deal=1).record["deck"]
    assert " ".join(deck[:7]) == "JD 2D 9H JC 5D 7H 7C"


@pytest.mark.parametrize("text", [24, "24", " #24 ", "024", "ms24", "MS24"])
def test_a_deal_has_one_spelling(text):
    assert parse_deal(text) == "24"


@pytest.mark.parametrize("text", ["11,982", "11 982", "# 11\u202f982", "11.982", "ms11_982"])
def test_digits_may_be_grouped(text):
    assert parse_deal(text) == "11982"


@pytest.mark.parametrize(
    "text",
    [
        *(0, -1, "", "ms", "1.5", "1e3", "٢٤", "24 25", "1-100", "1,234.000"),
        *("9" * 21, "9" * 5000, 10**20 + 1, f"ms{2**33}"),
    ],
)
def test_what_is_not_a_deal_number_is_refused(text):
    with pytest.raises(InputError):
        parse_deal(text)


def test_random_deals_differ_and_are_short_but_never_a_date():
    deals = {random_deal() for _ in range(50)}
    assert len(deals) == 50
    assert all(parse_deal(deal) == deal and len(deal) == 9 for deal in deals)
