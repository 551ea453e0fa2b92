:- module(advice,
          [ hint/3,                     % +Session0, -Session, -Events
            answer_questions/3          % +Session, +Events0, -Events
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(record).
:- use_module('../chambers/contract', [chamber_view/2]).
:- use_module('../model/state', [lone_puzzle/1, state_ending/2]).
:- use_module('../chambers/visit', [current_puzzle/3]).
:- use_module('../support/worker', [worker_request/4]).
:- autoload(hints, [dungeon_hint/3]).

/** <module> Hints, and a chamber's questions to its adviser

An adviser is Python, and is sent only the chamber's view.
*/

adviser_seconds(30).

%!  hint(+Session0, -Session, -Events:list) is det.
%
%   Events give a hint, and Session holds the command that it comes to.

hint(Session0, Session, Events) :-
    session_state(Session0, State),
    (   state_ending(State, none),
        current_puzzle(State, _, Puzzle)
    ->  chamber_hint(Puzzle, Command, Events)
    ;   session_world(Session0, World),
        lone_puzzle(World)
    ->  Command-Events = null-[told(note, ["The puzzle is over. You can undo or restart."])]
    ;   dungeon_hint(Session0, Command, Events)
    ),
    set_hint_of_session(Command, Session0, Session1),
    set_nudged_of_session(true, Session1, Session).

chamber_hint(Puzzle, Command, [Event]) :-
    Puzzle = Kind-_,
    ask(Puzzle, _{ask: hint}, Text, Reply),
    (   Reply = ok(Json)
    ->  Event = chamber(Kind, [advice(Text)]),
        ( get_dict(command, Json, Command) -> true ; Command = null )
    ;   Command-Event = null-refused(error(Text))
    ).

%!  answer_questions(+Session, +Events0:list, -Events:list) is det.
%
%   Events are Events0 with each ask(Question) of a chamber answered.

answer_questions(Session, Events0, Events) :-
    session_state(Session, State),
    (   Events0 = [chamber(Kind, Own0)|Rest],
        current_puzzle(State, _, Puzzle)
    ->  maplist(answered(Puzzle), Own0, Own),
        Events = [chamber(Kind, Own)|Rest]
    ;   Events = Events0
    ).

answered(Puzzle, Event0, Event) :-
    (   Event0 = ask(Question)
    ->  ask(Puzzle, Question, Text, _),
        Event = advice(Text)
    ;   Event = Event0
    ).

ask(Kind-Position, Question, Text, Reply) :-
    chamber_view(Kind-Position, View),
    adviser_seconds(Seconds),
    worker_request(adviser, _{op: advise, kind: Kind, view: View, question: Question},
                   Seconds, Reply),
    (   Reply = ok(Json),
        get_dict(text, Json, Text)
    ->  true
    ;   ( Reply = fault(_, Cause) -> true ; Cause = "its reply has no text" ),
        format(string(Text), "The solver, which needs Python, has no advice: ~w.", [Cause])
    ).
