:- module(chamber,
          [ chamber_outcomes/2,         % +Kind, -Outcomes
            chamber_init/3,             % +Kind, +Spec, -Puzzle
            chamber_reads/2,            % +Puzzle, +Words
            chamber_step/5,             % +Words, +Puzzle0, -Puzzle, -Verdict, -Events
            chamber_outcome/2,          % +Puzzle, -Outcome
            chamber_view/2,             % +Puzzle, -View
            chamber_text/3              % +Kind, +Event, -Text
          ]).
:- use_module(library(apply), [maplist/3]).

/** <module> The contract between the dungeon and its puzzles

A chamber is a pure module in `chambers/`. It registers itself with a
clause of kind/3 and exports:

  - init(+Spec, -State) is det.
    Spec is a dict of JSON values with text as strings. State is a ground
    term with no dict in it, equal under ==/2 for equal positions. A bad
    Spec throws echoes_error(input, Message).
  - command(-Command)// is nondet.
    Reads a list of words: lower-case atoms and integers, with no
    punctuation. It must read `[look]`, which shows the position, and
    `[help]`, which teaches the rules in a few lines.
  - step(+Command, +State0, -State, -Verdict)// is det.
    Lists the events of Command. Verdict is `ok` or `refused`. A step that
    changes the state can be undone, and is saved. The event ask(Question),
    with a dict of JSON values, is answered by the chamber's Python adviser.
    Advice of its own is the event advised(Text). A fair line gets neither.
  - outcome(+State, -Outcome) is semidet.
    True when the puzzle is over.
  - view(+State, -View) is det.
    A dict of JSON values that holds what the player may know and no more.
    Its key `commands` lists moves as text that can be sent back, and its key
    `status` is a few words for the status line.
  - event_text(+Event)// is det.
    Words an event as a list of Format-Arguments pairs, which are joined with
    nothing between them.

The dungeon holds a puzzle as Kind-State and never looks inside State.
*/

%!  kind(?Kind, ?Module, ?Outcomes) is nondet.
%
%   Module implements chambers of Kind, which end in one of Outcomes.

:- multifile kind/3.

%!  chamber_outcomes(+Kind, -Outcomes:list) is semidet.
%
%   Kind is a registered kind of chamber, which ends in one of Outcomes. The
%   good one is called `won`.

chamber_outcomes(Kind, Outcomes) :-
    once(kind(Kind, _, Outcomes)).

%!  chamber_init(+Kind, +Spec:dict, -Puzzle) is det.
%
%   Puzzle is the opening position that Spec describes.

chamber_init(Kind, Spec, Kind-State) :-
    kind_module(Kind, Module),
    Module:init(Spec, State).

%!  chamber_reads(+Puzzle, +Words) is semidet.
%
%   Words are a command in Puzzle's kind of chamber.

chamber_reads(Kind-_, Words) :-
    kind_module(Kind, Module),
    once(phrase(Module:command(_), Words)).

%!  chamber_step(+Words, +Puzzle0, -Puzzle, -Verdict, -Events) is semidet.
%
%   Play Words in Puzzle0. Fails if the chamber does not understand them.

chamber_step(Words, Kind-State0, Kind-State, Verdict, Events) :-
    kind_module(Kind, Module),
    once(phrase(Module:command(Command), Words)),
    once(phrase(Module:step(Command, State0, State, Verdict), Events)).

%!  chamber_outcome(+Puzzle, -Outcome) is semidet.
%
%   Puzzle is over, and ended in Outcome.

chamber_outcome(Kind-State, Outcome) :-
    kind_module(Kind, Module),
    once(Module:outcome(State, Outcome)).

%!  chamber_view(+Puzzle, -View:dict) is det.
%
%   View is what the player, and so any adviser, may know of Puzzle.

chamber_view(Kind-State, View) :-
    kind_module(Kind, Module),
    once(Module:view(State, Own)),
    put_dict(kind, Own, Kind, View).

%!  chamber_text(+Kind, +Event, -Text:string) is det.
%
%   Text is a chamber's own wording of one of its events.

chamber_text(Kind, Event, Text) :-
    kind_module(Kind, Module),
    once(phrase(Module:event_text(Event), Parts)),
    maplist(part_text, Parts, Texts),
    atomics_to_string(Texts, Text).

part_text(Format-Arguments, Text) :-
    format(string(Text), Format, Arguments).

kind_module(Kind, Module) :-
    once(kind(Kind, Module, _)).
