"""Some of this folder's tests again, where it matters that two processes on PostgreSQL answer in turn."""

import pytest

from tests.table import test_coach, test_history, test_playing, test_seats, test_takebacks


@pytest.mark.parametrize(
    "test",
    [
        test_coach.test_nothing_helps_with_a_game_in_progress_until_the_host_allows_the_coach,
        test_coach.test_a_hint_is_remembered_and_does_not_make_the_view_stale,
        test_history.test_summaries_tell_of_the_tables_named_and_no_others,
        test_history.test_deleting_a_table_tells_those_at_it_and_frees_its_code,
        test_playing.test_racing_requests_play_a_move_once,
        test_playing.test_a_table_of_bots_plays_itself_out,
        test_seats.test_guests_join_a_lobby_and_the_host_starts,
        test_seats.test_a_reissued_seat_leaves_its_old_token,
        test_takebacks.test_against_bots_it_is_free_undoes_their_replies_and_keeps_the_deck,
        test_takebacks.test_two_who_ask_at_once_make_one_request_and_a_retry_undoes_nothing_more,
    ],
)
def test_two_processes_are_as_one(servers, test):
    test(servers)
