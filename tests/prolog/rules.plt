:- use_module('../../prolog/adversary').
:- use_module('../../prolog/rules').
:- use_module('../../prolog/model/state').
:- use_module('../../prolog/world').

classic(World, State) :-
    load_world(named(classic), World),
    opening_state(World, State).

% The events of the player's half and the Warden's, for each Command-Answer.
played([], _, State, State, []).
played([Command-Answer|Turns], World, State0, State, [Acted-Responded|Events]) :-
    player_step(World, Command, State0, State1, Acted),
    warden_step(World, Answer, State1, State2, Responded),
    played(Turns, World, State2, State, Events).

:- begin_tests(rules).

test(a_refusal_is_named_and_changes_nothing,
     [ forall(member(Command-Reason, [ go(north)-no_exit(north), take(tome)-not_here(tome),
                                       drop(candle)-not_carried(candle),
                                       perform_ritual-not_the_place, attack-no_foe ])),
       State-Events == State0-[refused(Reason)]
     ]) :-
    classic(World, State0),
    player_step(World, Command, State0, State, Events).

test(the_warden_seeks_its_first_post, Query == seek(1, treasure_chamber)) :-
    classic(World, State0),
    player_step(World, wait, State0, State, _),
    warden_query(World, State, Query).

test(a_warden_that_is_walked_in_on_stays_and_strikes,
     Events == [[went(east), arrived(guard_post)]-[struck(50, none)]]) :-
    classic(World, State),
    played([go(east)-step(move(guard_post, library))], World, State, _, Events).

test(a_step_through_a_wall_becomes_a_patrol,
     Events == [[waited]-[warden(move(guard_post, library))]]) :-
    classic(World, State),
    played([wait-step(move(guard_post, exit_gate))], World, State, _, Events).

test(equal_positions_are_equal_terms, Returned == Waited) :-
    classic(World, State),
    played([take(candle)-patrol, drop(candle)-patrol], World, State, Returned, _),
    played([wait-patrol, wait-patrol], World, State, Waited, _).

:- end_tests(rules).
