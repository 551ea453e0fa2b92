:- module(travel,
          [ travel//4,                  % +Room, +Session0, -Session, -Ok
            wait//4,                    % +Turns, +Session0, -Session, -Ok
            go_back//3                  % +Session0, -Session, -Ok
          ]).
:- use_module(library(lists), [selectchk/4]).
:- use_module(record).
:- use_module(timeline, [moment_at/3, timeline_depth/3, visited/2]).
:- use_module(turn, [events_ok/2, refuse//3, run_turn/5, tell//2]).
:- use_module('../model/routes', [route/4]).
:- use_module('../model/state').
:- use_module('../language/view', [warden_sensed/3]).
:- use_module('../rulebook/noise', [warden_heard/4]).

/** <module> Commands that take several turns: walking through known rooms, and waiting
*/

longest_wait(100).

%!  travel(+Room, +Session0, -Session, -Ok:boolean)// is det.
%
%   Walk to Room. The player never steps into the Warden this way, and stops
%   as soon as it is sensed.

travel(Room, Session0, Session, Ok) -->
    { session_state(Session0, State),
      state_room(State, Here),
      ( route(known_exit(Session0), Here, Room, Steps) -> true ; Steps = none )
    },
    (   { refusal(Steps, Room, State, Reason) }
    ->  { Session = Session0 },
        refuse(Reason, Session, Ok)
    ;   walk(Steps, Room, Session0, Session, Ok)
    ).

known_exit(Session, Room, Direction, Next) :-
    session_world(Session, World),
    session_state(Session, State),
    session_timeline(Session, Timeline),
    open_exit(World, State, Room, Direction, Next),
    visited(Timeline, Next).

refusal(_, _, State, game_over) :-
    \+ state_ending(State, none).
refusal(none, Room, _, no_known_way(Room)).
refusal([], Room, _, already_there(Room)).
refusal([Direction-Next|_], _, State, warden_in_the_way(Direction)) :-
    warden_room(State, Next),
    \+ warden_stunned(State).

walk([Direction-Next|Steps], Room, Session0, Session, Ok) -->
    { run_turn(go(Direction), mind, Session0, Session1, Events),
      session_world(Session1, World),
      session_state(Session1, State)
    },
    (   { Steps == [] ; \+ state_ending(State, none) ; \+ as_planned(Events, State, Next) }
    ->  { Session = Session1, events_ok(Events, Ok) },
        tell(Events, Session)
    ;   { in_danger(World, State) }
    ->  { Session = Session1 },
        tell(Events, Session),
        refuse(stopped_short(Room), Session, Ok)
    ;   { selectchk(arrived(Next), Events, passed(Direction), Brief) },
        tell(Brief, Session1),
        walk(Steps, Room, Session1, Session, Ok)
    ).

% A world's own rules may refuse the step, or carry the player off.
as_planned(Events, State, Room) :-
    memberchk(arrived(Room), Events),
    state_room(State, Room).

in_danger(World, State) :-
    (   state_wits(State, none)
    ->  \+ warden_sensed(World, State, far)
    ;   warden_heard(World, State, _, _)
    ),
    \+ warden_stunned(State).

%!  wait(+Turns, +Session0, -Session, -Ok:boolean)// is det.
%
%   Wait so many Turns, unless the game ends or the Warden comes in first.

wait(Turns, Session0, Session, Ok) -->
    (   { longest_wait(Most), \+ between(1, Most, Turns) }
    ->  { Session = Session0 },
        refuse(too_long_a_wait(Most), Session, Ok)
    ;   { run_turn(wait, mind, Session0, Session1, Events),
          session_world(Session1, World),
          session_state(Session1, State)
        },
        tell(Events, Session1),
        (   { Turns =:= 1 ; events_ok(Events, false) ; \+ state_ending(State, none) }
        ->  { Session = Session1, events_ok(Events, Ok) }
        ;   { warden_sensed(World, State, here), \+ warden_stunned(State) }
        ->  { Session = Session1 },
            refuse(wait_cut_short, Session, Ok)
        ;   { Left is Turns - 1 },
            wait(Left, Session1, Session, Ok)
        )
    ).

%!  go_back(+Session0, -Session, -Ok:boolean)// is det.
%
%   Walk to the room that the player was in before this one.

go_back(Session0, Session, Ok) -->
    (   { previous_room(Session0, Room) }
    ->  travel(Room, Session0, Session, Ok)
    ;   { Session = Session0 },
        refuse(no_way_back, Session, Ok)
    ).

previous_room(Session, Room) :-
    session_state(Session, State),
    session_timeline(Session, Timeline),
    timeline_depth(Timeline, Now, _),
    between(1, Now, Back),
    Depth is Now - Back,
    moment_at(Timeline, Depth, moment(_, _, Earlier, _)),
    state_room(Earlier, Room),
    \+ state_room(State, Room).
