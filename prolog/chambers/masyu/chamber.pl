:- module(masyu,
          [ init/2,                     % +Spec, -State
            step//4,                    % +Command, +State0, -State, -Verdict
            outcome/2,                  % +State, -Outcome
            view/2                      % +State, -View
          ]).
:- reexport(words, [command//1]).
:- reexport(text, [event_text//1]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [append/3, last/2, member/2, reverse/2, subtract/3]).
:- use_module(actions).
:- use_module(board, [board_cell/3, board_full/2, board_rows/2, spec_board/2, stone/1]).
:- use_module(rules, [unfinished/1]).
:- use_module(text, [fault_sentence/2]).

/** <module> The wizard's circle: a Masyu chamber

A Spec is `_{rows: ["W.I.", ...], mana: 25, full: false}`, of which only
`rows` is needed. The circle is won as soon as the lines have no fault.
*/

:- multifile chamber:kind/3.

chamber:kind(masyu, masyu, [won]).

%!  init(+Spec:dict, -State) is det.

init(Spec, State) :-
    spec_board(Spec, Board),
    (   get_dict(mana, Spec, Budget)
    ->  true
    ;   Budget = 0
    ),
    (   spec_flaw(Spec, Board, Budget, Message)
    ->  throw(echoes_error(input, Message))
    ;   opening(Board, Budget, State)
    ).

spec_flaw(Spec, _, _, Message) :-
    get_dict(Key, Spec, _),
    \+ memberchk(Key, [rows, mana, full]),
    format(string(Message), "A circle has rows, mana and full, but no '~w'.", [Key]).
spec_flaw(_, _, Budget, "A circle's mana must be a whole number, 0 or more.") :-
    \+ ( integer(Budget), Budget >= 0 ).
spec_flaw(_, Board, 0, "A circle with neutral stones needs mana.") :-
    board_cell(Board, _, neutral).

%!  outcome(+State, -Outcome) is semidet.

outcome(State, won) :-
    state_data(won, State, true).

%!  step(+Command, +State0, -State, -Verdict)// is det.
%
%   The actions of one command happen together, or not at all.

step(look, State, State, ok) -->
    picture(whole, State).
step(help, State, State, ok) -->
    { state_data(budget, State, Budget) },
    [help(Budget)].
step(check, State, State, ok) -->
    { faults(State, Faults) },
    [checked(Faults)].
step(do(Actions), State0, State, Verdict) -->
    { perform(Actions, State0, Result) },
    (   { Result = done(State1) }
    ->  { Verdict = ok },
        new_spells(State0, State1),
        { last(Actions, Last), focus(Last, State1, Focus), faults(State0, Known) },
        judge(Focus, Known, State1, State)
    ;   { Verdict = refused, State = State0 },
        [Result]
    ).

new_spells(State0, State) -->
    { state_data(casts, State0, Old),
      state_data(casts, State, All),
      once(append(New, Old, All))
    },
    cast_events(New).

cast_events([]) --> [].
cast_events([Cell-Spell|Earlier]) --> cast_events(Earlier), [cast(Spell, Cell)].

focus(Action, State, around(Cell)) :-
    (   memberchk(Action, [stroke(_, Cell, _), plan(_, Cell), unplan(Cell)])
    ->  true
    ;   state_data(trail, State, [Cell|_])
    ).

judge(Focus, Known, State0, State) -->
    { faults(State0, Faults) },
    (   { Faults == [], state_data(lines, State0, [_|_]) }
    ->  { close_circle(State0, State), mana(State, Spent, _, _) },
        new_spells(State0, State),
        picture(whole, State),
        [won(Spent)]
    ;   { State = State0, worth_telling(State, Known, Faults, Told) },
        picture(Focus, State),
        tell_of(Told)
    ).

tell_of([]) --> [].
tell_of([Fault|Faults]) --> [faults([Fault|Faults])].

% Until a line closes, only a new mistake is worth a word.
worth_telling(State, Known, Faults, Told) :-
    (   ( state_data(lines, State, []) ; memberchk(loose_end-_, Faults) )
    ->  exclude(unfinished, Faults, Mistakes),
        subtract(Mistakes, Known, Told)
    ;   Told = Faults
    ).

picture(Focus, State) -->
    { state_data(board, State, Board),
      state_data(casts, State, Casts),
      state_data(plans, State, Plans),
      state_data(lines, State, Lines),
      state_data(marks, State, Marks),
      state_data(trail, State, [Here|_]),
      state_data(budget, State, Budget),
      mana(State, _, _, Left)
    },
    [picture(Focus, scene(Board, Casts, Plans, Lines-Marks, Here), mana(Left, Budget))].

%!  view(+State, -View:dict) is det.
%
%   Nothing in a circle is hidden. Lists but `marks` have their earliest entry first.

view(State, View) :-
    state_data(board, State, Board),
    state_data(budget, State, Budget),
    state_data(won, State, Won),
    board_rows(Board, Rows),
    board_full(Board, Full),
    maplist(oldest_first(State), [trail, lines, marks, casts, plans],
            [Trail, Lines, Marks, Casts, Plans]),
    mana(State, Spent, Planned, Left),
    faults(State, Faults),
    maplist(fault_json, Faults, FaultsJ),
    findall(Text, offered(State, Text), Commands),
    status(State, Faults, Status),
    View = _{ rows: Rows, full: Full, trail: Trail, lines: Lines, marks: Marks,
              casts: Casts, plans: Plans, faults: FaultsJ, won: Won,
              mana: _{budget: Budget, spent: Spent, planned: Planned, left: Left},
              commands: Commands, status: Status
            }.

oldest_first(State, Field, Values) :-
    state_data(Field, State, Terms),
    reverse(Terms, Reversed),
    maplist(json, Reversed, Values).

json(line(Row1-Column1, Row2-Column2), [[Row1, Column1], [Row2, Column2]]).
json(First-Second, Value) :-
    (   First = Row-Column
    ->  atom_string(Second, Spell),
        Value = _{cell: [Row, Column], spell: Spell}
    ;   Value = [First, Second]
    ).

fault_json(Fault, _{rule: Name, cell: [Row, Column], text: Text, mistake: Mistake}) :-
    Fault = Rule-(Row-Column),
    functor(Rule, Functor, _),
    atom_string(Functor, Name),
    fault_sentence(Fault, Text),
    (   unfinished(Fault)
    ->  Mistake = false
    ;   Mistake = true
    ).

offered(State, Text) :-
    member(Text-Action,
           [ "north"-go(north), "east"-go(east), "south"-go(south), "west"-go(west),
             "back"-back, "fireball"-cast(fireball), "freeze"-cast(freeze)
           ]),
    allowed(Action, State).

status(State, Faults, Status) :-
    findall(Cell, ( member(missed(Stone)-Cell, Faults), stone(Stone) ), Missed),
    length(Missed, Count),
    mana(State, _, _, Left),
    (   state_data(won, State, true)
    ->  Status = "circle complete"
    ;   state_data(budget, State, 0)
    ->  format(string(Status), "stones to go ~d", [Count])
    ;   format(string(Status), "stones to go ~d, mana ~d", [Count, Left])
    ).
