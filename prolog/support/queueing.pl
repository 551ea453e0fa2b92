:- module(queueing,
          [ in_turn/3                   % +Pool, +Lane, :Goal
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).

/** <module> Taking turns, so that slow work cannot starve quick work

Jobs that are alike share a lane, and a lane may fill only a small part of its
pool. When a place comes free, it goes to the lane that holds the fewest.
*/

:- meta_predicate in_turn(+, +, 0).

:- dynamic
    running/2,                          % Pool, Lane
    waiting/3.                          % Pool, Lane, a queue to wake it by; the oldest first

pool_places(32).
lane_places(4).

%!  in_turn(+Pool, +Lane, :Goal) is semidet.
%
%   Wait for a place in the ground Lane of Pool, and run Goal once.

in_turn(Pool, Lane, Goal) :-
    setup_call_cleanup(enter(Pool, Lane), once(Goal), with_mutex(queueing, leave(Pool, Lane))).

enter(Pool, Lane) :-
    message_queue_create(Bell),
    with_mutex(queueing, ( assertz(waiting(Pool, Lane, Bell)), admit(Pool) )),
    thread_get_message(Bell, go),
    message_queue_destroy(Bell).

leave(Pool, Lane) :-
    once(retract(running(Pool, Lane))),
    admit(Pool).

admit(Pool) :-
    pool_places(PoolPlaces),
    lane_places(LanePlaces),
    (   places_held(Pool, _, Total),
        Total < PoolPlaces,
        aggregate_all(min(Held, Next-Its),
                      ( waiting(Pool, Next, Its), places_held(Pool, Next, Held) ),
                      min(Fewest, Lane-Bell)),
        Fewest < LanePlaces
    ->  once(retract(waiting(Pool, Lane, Bell))),
        assertz(running(Pool, Lane)),
        thread_send_message(Bell, go)
    ;   true
    ).

places_held(Pool, Lane, Count) :-
    aggregate_all(count, running(Pool, Lane), Count).
