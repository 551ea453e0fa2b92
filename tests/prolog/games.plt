:- use_module(library(plunit)).
:- use_module(library(filesex), [delete_directory_and_contents/1]).
:- use_module('../../prolog/session/games').
:- use_module('../../prolog/session/new_game').
:- use_module('../../prolog/session/line').
:- use_module('../../prolog/session/record').
:- use_module('../../prolog/model/state').

open_home :-
    tmp_file(games, Home),
    setenv('ECHOES_HOME', Home),
    keep_games_on_disk.

close_home :-
    getenv('ECHOES_HOME', Home),
    delete_directory_and_contents(Home).

started(Id) :-
    new_game(_{planner: "none", confined: true}, Session, Entry),
    add_game(Session, Entry, Id).

turn_after(Id, Line, Turn) :-
    update_game(Id, play_line(Line), Session, _),
    session_state(Session, State),
    state_turn(State, Turn).

slow_wait(Tester, Session0, Session, Entry) :-
    thread_send_message(Tester, thinking),
    thread_get_message(go_on),
    play_line("wait", Session0, Session, Entry).

crash_after(Line, Session0, _, _) :-
    play_line(Line, Session0, _, _),
    throw(crash).

:- begin_tests(games, [setup(open_home), cleanup(close_home)]).

test(only_idle_games_leave_memory_and_they_come_back, Counts-Turn == [1, 0]-1) :-
    unload_idle_games(0),
    started(Id),
    turn_after(Id, "wait. wait", 2),
    unload_idle_games(3600),
    games_in_memory(Kept),
    unload_idle_games(0),
    games_in_memory(Left),
    Counts = [Kept, Left],
    turn_after(Id, "undo", Turn).

test(a_slow_game_holds_up_no_other_and_is_not_unloaded, Turns == [1, 1, 2]) :-
    started(Slow),
    started(Quick),
    thread_self(Me),
    thread_create(update_game(Slow, slow_wait(Me), _, _), Thread),
    thread_get_message(thinking),
    turn_after(Quick, "wait", QuickTurn),
    unload_idle_games(0),
    games_in_memory(Count),
    thread_send_message(Thread, go_on),
    thread_join(Thread),
    turn_after(Slow, "wait", SlowTurn),
    Turns = [QuickTurn, Count, SlowTurn].

test(a_command_that_crashes_half_way_leaves_no_trace, Room == entrance_hall) :-
    started(Id),
    turn_after(Id, "wait. wait", 2),
    catch(update_game(Id, crash_after("undo 2. go east"), _, _), crash, true),
    update_game(Id, play_line("undo"), Session, _),
    session_state(Session, State),
    state_room(State, Room).

test(unfinished_games_in_memory_are_bounded_too, Count == 500) :-
    forall(between(1, 510, _), started(_)),
    games_in_memory(Count).

:- end_tests(games).
