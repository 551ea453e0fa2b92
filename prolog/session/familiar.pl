:- module(familiar,
          [ familiar_line//3            % +Line, +Session0, -Session
          ]).
:- use_module(library(lists), [append/3]).
:- use_module(library(terms), [term_size/2]).
:- use_module('../language/dialogue', [plain_reading/4, talk_after/4]).
:- use_module('../language/sentences', [line_sentences/3]).
:- use_module('../language/view', [command_text/3]).
:- use_module('../model/state').
:- use_module('../model/table', [world_value/3]).
:- use_module('../pyperplan_runner', [planner_edition/2]).
:- use_module('../rulebook', [allowed/6, is_action/1]).
:- use_module('../support/memo', [recall/5, remember/4, remembered/3]).
:- use_module('../warden/mind', [mind_search/2, mind_trouble/2]).
:- use_module(commands, [perform//4]).
:- use_module(record).
:- use_module(timeline, [moment_at/3, timeline_depth/3]).

/** <module> Short cuts for an agent, which sends the same lines game after game

A line from a view's `commands` means its action wherever that is allowed, so it
is parsed once for a world. And the game has no dice, so in a world that is played
again, a turn that has been played before is looked up. Neither can be seen in a
reply: `tests/api/test_familiar.py` plays with and without them.
*/

max_remembered_turns(10_000).
max_turn_cells(1000).

%!  familiar_line(+Line:string, +Session0, -Session)// is semidet.
%
%   Line is the text of an action that is on offer. Play it, and list the paragraphs.

familiar_line(Line, Session0, Session, Paragraphs, Rest) :-
    (   turn_key(Line, Session0, Key)
    ->  (   remembered(turns, Key, turn(Reading, Moment, Told))
        ->  heard(Reading, Session0, Session1),
            record_moment(Moment, Session1, Session)
        ;   played(Line, Reading, Session0, Session, Told),
            keep(Key, Reading, Session, Told)
        )
    ;   played(Line, _, Session0, Session, Told)
    ),
    append(Told, Rest, Paragraphs).

played(Line, Reading, Session0, Session, Told) :-
    string_length(Line, Length),
    Length =< 100,
    session_world(Session0, World),
    session_state(Session0, State),
    state_inside(State, none),
    state_ending(State, none),
    world_value(World, hash, Hash),
    recall(readings, 2000, Hash-Line, reading(World-State, Line), Reading),
    Reading = read(_, _, Command),
    allowed(World, State, player, Command, _, _),
    heard(Reading, Session0, Session1),
    perform(Command, Session1, Session, _, Told, []).

heard(read(Sentence, Named, _), Session0, Session) :-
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

% All that a turn and its telling depend on. A listener's positions hardly ever recur.
turn_key(Line, Session, key(Line, Hash, Planner, Edition, State, Mind)) :-
    session_reveal(Session, false),
    session_wordiness(Session, verbose),
    session_state(Session, State),
    state_wits(State, none),
    state_puzzles(State, []),
    session_world(Session, World),
    world_value(World, hash, Hash),
    played_again(Hash, State),
    session_planner(Session, Planner),
    ( Planner == none -> Edition = 0 ; planner_edition(Planner, Edition) ),
    session_mind(Session, Mind).

played_again(Hash, State) :-
    (   remembered(played_again, Hash, _)
    ->  true
    ;   state_turn(State, 0),
        ( remembered(played, Hash, _) -> Shelf = played_again ; Shelf = played ),
        remember(Shelf, 16, Hash, true),
        fail
    ).

% A chamber's welcome depends on the history, and a new plan will be a remembered one next time.
keep(Key, Reading, Session, Told) :-
    session_timeline(Session, Timeline),
    timeline_depth(Timeline, Now, _),
    moment_at(Timeline, Now, Moment),
    Moment = moment(_, _, State, Mind),
    Turn = turn(Reading, Moment, Told),
    (   state_inside(State, none),
        mind_trouble(Mind, none),
        \+ mind_search(Mind, search(_, _, false)),
        term_size(Turn, Cells),
        max_turn_cells(Most),
        Cells =< Most
    ->  max_remembered_turns(Capacity),
        remember(turns, Capacity, Key, Turn)
    ;   true
    ).
