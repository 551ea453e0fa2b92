:- module(familiar,
          [ familiar_command/4          % +Line, +Session0, -Session, -Command
          ]).
:- use_module('../language/dialogue', [plain_reading/4, talk_after/4]).
:- use_module('../language/sentences', [line_sentences/3]).
:- use_module('../language/view', [command_text/3]).
:- use_module('../model/state', [state_ending/2, state_inside/2]).
:- use_module('../model/table', [world_value/3]).
:- use_module('../rulebook', [allowed/6, is_action/1]).
:- use_module('../support/memo', [recall/5]).
:- use_module(record).

/** <module> A line from a view's `commands` is parsed only once

Programs send little else, and parsing is a sixth of a step. Such a line means its
action wherever that action is allowed, so the reading can be kept for the world.
*/

%!  familiar_command(+Line:string, +Session0, -Session, -Command) is semidet.
%
%   Line is the text of Command, which is on offer. Session has heard it.

familiar_command(Line, Session0, Session, Command) :-
    string_length(Line, Length),
    Length =< 100,
    session_world(Session0, World),
    session_state(Session0, State),
    state_inside(State, none),
    state_ending(State, none),
    world_value(World, hash, Hash),
    recall(familiar, 2000, Hash-Line, reading(World-State, Line), read(Sentence, Named, Command)),
    allowed(World, State, player, Command, _, _),
    session_talk(Session0, Talk0),
    talk_after(Sentence, Named, Talk0, Talk),
    set_talk_of_session(Talk, Session0, Session).

reading(World-State, Line, Reading) :-
    (   line_sentences(World, Line, [Sentence]),
        plain_reading(World-State, Sentence, Named, commands([Command])),
        is_action(Command),
        \+ world_value(World, instead(Command), _),
        command_text(World, Command, Line)
    ->  Reading = read(Sentence, Named, Command)
    ;   Reading = unfamiliar
    ).
