:- module(masyu,
          [ init/2,                     % +Spec, -State
            step//4,                    % +Command, +State0, -State, -Verdict
            outcome/2,                  % +State, -Outcome
            view/2                      % +State, -View
          ]).
:- reexport(masyu_words, [command//1]).
:- reexport(masyu_text, [event_text//1]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, delete/3, last/2, member/2, reverse/2]).
:- use_module(library(record)).
:- use_module(masyu_board,
              [ board_cell/3, board_full/2, board_rows/2, board_start/2, cells_line/3,
                neighbour/3, spec_board/2, stone/1
              ]).
:- use_module(masyu_rules, [cell_now/4, circle_faults/4, spell/3, unfinished/1]).
:- use_module(masyu_text, [fault_sentence/2]).

/** <module> The wizard's circle: a Masyu chamber

A Spec is `_{rows: ["W.I.", ...], mana: 25, full: false}`, of which only
`rows` is needed. Lines come from the wizard's steps or are drawn ahead of him.
He casts a spell only on the stone under his feet, and its mana is gone. A spell
for a distant stone is a plan: its mana is set aside, and it can be dropped.
Once the lines are a circle he walks what is left of it, casting as planned.
*/

:- multifile chamber:kind/3.

chamber:kind(masyu, masyu, [won]).

% Every list has its latest entry first. The wizard stands at the head of the trail.
:- record state(board, budget, trail, lines=[], casts=[], plans=[], won=false).

%!  init(+Spec:dict, -State) is det.

init(Spec, State) :-
    spec_board(Spec, Board),
    (   get_dict(mana, Spec, Budget)
    ->  true
    ;   Budget = 0
    ),
    (   spec_flaw(Spec, Board, Budget, Message)
    ->  throw(echoes_error(input, Message))
    ;   board_start(Board, Start),
        make_state([board(Board), budget(Budget), trail([Start])], State)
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
    state_won(State, true).

%!  step(+Command, +State0, -State, -Verdict)// is det.
%
%   The actions of one command happen together, or not at all.

step(look, State, State, ok) -->
    picture(whole, State),
    [legend].
step(help, State, State, ok) -->
    [help].
step(check, State, State, ok) -->
    { faults(State, Faults) },
    [checked(Faults)].
step(do(Actions), State0, State, Verdict) -->
    { perform(Actions, State0, Result) },
    (   { Result = done(State1) }
    ->  { Verdict = ok },
        new_spells(State0, State1),
        { last(Actions, Last), focus(Last, State1, Focus) },
        judge(Focus, State1, State)
    ;   { Verdict = refused, State = State0 },
        [Result]
    ).

new_spells(State0, State) -->
    { state_casts(State0, Old),
      state_casts(State, All),
      once(append(New, Old, All))
    },
    cast_events(New).

cast_events([]) --> [].
cast_events([Cell-Spell|Earlier]) --> cast_events(Earlier), [cast(Spell, Cell)].

focus(Action, State, around(Cell)) :-
    (   memberchk(Action, [stroke(_, Cell, _), plan(_, Cell), unplan(Cell)])
    ->  true
    ;   state_trail(State, [Cell|_])
    ).

judge(Focus, State0, State) -->
    { faults(State0, Faults) },
    (   { Faults == [], state_lines(State0, [_|_]) }
    ->  { finish(State0, State), mana(State, Spent, _, _) },
        new_spells(State0, State),
        picture(whole, State),
        [won(Spent)]
    ;   { State = State0, worth_telling(Faults, Told) },
        picture(Focus, State),
        tell_of(Told)
    ).

tell_of([]) --> [].
tell_of([Fault|Faults]) --> [faults([Fault|Faults])].

% While a line is open, what is merely left to do goes without saying.
worth_telling(Faults, Told) :-
    (   memberchk(loose_end-_, Faults)
    ->  exclude(unfinished, Faults, Told)
    ;   Told = Faults
    ).

finish(State0, State) :-
    spells(State0, Spells),
    state_trail(State0, Trail),
    last(Trail, Start),
    set_state_fields([trail([Start]), casts(Spells), plans([]), won(true)], State0, State).

picture(Focus, State) -->
    { state_board(State, Board),
      state_casts(State, Casts),
      state_plans(State, Plans),
      state_lines(State, Lines),
      state_trail(State, [Here|_]),
      state_budget(State, Budget),
      mana(State, _, _, Left)
    },
    [picture(Focus, scene(Board, Casts, Plans, Lines, Here)), standing(Here, Left, Budget)].


                 /*******************************
                 *            ACTIONS           *
                 *******************************/

% Result is done(State) or refused(Reason).
perform([], State, done(State)).
perform([Action|Actions0], State0, Result) :-
    (   expansion(Action, State0, Simpler)
    ->  append(Simpler, Actions0, Actions),
        perform(Actions, State0, Result)
    ;   refusal(Action, State0, Reason)
    ->  Result = refused(Reason)
    ;   once(effect(Action, State0, State)),
        perform(Actions0, State, Result)
    ).

% Long actions unfold one step at a time, so `east 1000000` stops at the first wall.
expansion(walk(Direction, Steps), _, Actions) :-
    repeated(Steps, Fewer, [go(Direction), walk(Direction, Fewer)], Actions).
expansion(back(Steps), _, Actions) :-
    repeated(Steps, Fewer, [back, back(Fewer)], Actions).
expansion(go(Direction), State, [back]) :-
    state_trail(State, [Here, Previous|_]),
    neighbour(Direction, Here, Previous).
expansion(stroke(_, _, []), _, []).
expansion(stroke(Tool, Cell, [walk(Direction, Steps)|Walks]), _, Actions) :-
    (   succ(Fewer, Steps)
    ->  neighbour(Direction, Cell, Next),
        Actions = [chalk(Tool, Cell, Next), stroke(Tool, Next, [walk(Direction, Fewer)|Walks])]
    ;   Actions = [stroke(Tool, Cell, Walks)]
    ).

repeated(Steps, Fewer, Again, Actions) :-
    (   succ(Fewer, Steps)
    ->  Actions = Again
    ;   Actions = []
    ).

refusal(_, State, already_won) :-
    state_won(State, true).
refusal(go(_), State, circle_closed) :-
    state_trail(State, [Here, _|Earlier]),
    last(Earlier, Here).
refusal(go(Direction), State, Reason) :-
    state_trail(State, [Here|Earlier]),
    neighbour(Direction, Here, Next),
    (   obstacle(State, Next, Obstacle)
    ->  Reason = blocked(Obstacle, Direction, Here)
    ;   memberchk(Next, Earlier),
        \+ last(Earlier, Next),
        Reason = crumbled(Next)
    ).
refusal(back, State, at_start) :-
    state_trail(State, [_]).
refusal(chalk(_, Cell, Next), State, Reason) :-
    (   obstacle(State, Cell, _)
    ->  Reason = no_floor(Cell)
    ;   obstacle(State, Next, Obstacle),
        neighbour(Direction, Cell, Next),
        Reason = blocked(Obstacle, Direction, Cell)
    ).
refusal(chalk(erase, Cell, Next), State, no_line(Cell, Next)) :-
    cells_line(Cell, Next, Line),
    state_lines(State, Lines),
    \+ memberchk(Line, Lines).
refusal(cast(Spell), State, Reason) :-
    state_trail(State, [Here|_]),
    refusal(plan(Spell, Here), State, Reason).
refusal(plan(Spell, Cell), State0, Reason) :-
    drop_plan(Cell, State0, State),
    spell_refusal(Spell, Cell, State, Reason).
refusal(unplan(Cell), State, no_plan(Cell)) :-
    state_plans(State, Plans),
    \+ memberchk(Cell-_, Plans).

spell_refusal(_, Cell, State, no_stone(Cell)) :-
    state_board(State, Board),
    \+ ( board_cell(Board, Cell, Content), stone(Content) ).
spell_refusal(Spell, Cell, State, already(Stone, Cell)) :-
    state_board(State, Board),
    state_casts(State, Casts),
    spell(Spell, Stone, _),
    cell_now(Board, Casts, Cell, Stone).
spell_refusal(Spell, _, State, no_mana(Spell, Left)) :-
    spell(Spell, _, Cost),
    mana(State, _, _, Left),
    Cost > Left.

obstacle(State, Cell, Obstacle) :-
    state_board(State, Board),
    (   board_cell(Board, Cell, Content)
    ->  Content == wall,
        Obstacle = wall
    ;   Obstacle = edge
    ).

effect(go(Direction), State0, State) :-
    state_trail(State0, [Here|Earlier]),
    neighbour(Direction, Here, Next),
    set_trail_of_state([Next, Here|Earlier], State0, State1),
    effect(chalk(draw, Here, Next), State1, State).
effect(back, State0, State) :-
    state_trail(State0, [Here, Previous|_]),
    effect(chalk(erase, Here, Previous), State0, State).
effect(chalk(draw, Cell, Next), State0, State) :-
    cells_line(Cell, Next, Line),
    state_lines(State0, Lines),
    (   memberchk(Line, Lines)
    ->  State = State0
    ;   set_lines_of_state([Line|Lines], State0, State)
    ).
effect(chalk(erase, Cell, Next), State0, State) :-
    cells_line(Cell, Next, Line),
    state_lines(State0, Lines0),
    delete(Lines0, Line, Lines),
    state_trail(State0, Trail0),
    trail_before(Line, Trail0, Trail),
    set_state_fields([lines(Lines), trail(Trail)], State0, State).
effect(cast(Spell), State0, State) :-
    state_trail(State0, [Here|_]),
    drop_plan(Here, State0, State1),
    state_casts(State1, Casts),
    set_casts_of_state([Here-Spell|Casts], State1, State).
effect(plan(Spell, Cell), State0, State) :-
    drop_plan(Cell, State0, State1),
    state_plans(State1, Plans),
    set_plans_of_state([Cell-Spell|Plans], State1, State).
effect(unplan(Cell), State0, State) :-
    drop_plan(Cell, State0, State).

% Erasing a line that the wizard has walked sends him back to where it began.
trail_before(Line, Trail0, Trail) :-
    (   append(_, [Cell, Previous|Earlier], Trail0),
        cells_line(Cell, Previous, Line)
    ->  Trail = [Previous|Earlier]
    ;   Trail = Trail0
    ).

drop_plan(Cell, State0, State) :-
    state_plans(State0, Plans0),
    delete(Plans0, Cell-_, Plans),
    set_plans_of_state(Plans, State0, State).

spells(State, Spells) :-
    state_plans(State, Plans),
    state_casts(State, Casts),
    append(Plans, Casts, Spells).

faults(State, Faults) :-
    state_board(State, Board),
    spells(State, Spells),
    state_lines(State, Lines),
    circle_faults(Board, Spells, Lines, Faults).

mana(State, Spent, Planned, Left) :-
    state_casts(State, Casts),
    foldl(add_cost, Casts, 0, Spent),
    state_plans(State, Plans),
    foldl(add_cost, Plans, 0, Planned),
    state_budget(State, Budget),
    Left is Budget - Spent - Planned.

add_cost(_-Spell, Sum0, Sum) :-
    spell(Spell, _, Cost),
    Sum is Sum0 + Cost.


                 /*******************************
                 *             VIEW             *
                 *******************************/

%!  view(+State, -View:dict) is det.
%
%   Nothing in a circle is hidden. Lists have their earliest entry first.

view(State, View) :-
    State = state(Board, Budget, Trail, Lines, Casts, Plans, Won),
    board_rows(Board, Rows),
    board_full(Board, Full),
    maplist(oldest_first, [Trail, Lines, Casts, Plans], [TrailJ, LinesJ, CastsJ, PlansJ]),
    mana(State, Spent, Planned, Left),
    faults(State, Faults),
    maplist(fault_json, Faults, FaultsJ),
    findall(Text, offered(State, Text), Commands),
    status(State, Faults, Status),
    View = _{ rows: Rows, full: Full, trail: TrailJ, lines: LinesJ,
              casts: CastsJ, plans: PlansJ, faults: FaultsJ, won: Won,
              mana: _{budget: Budget, spent: Spent, planned: Planned, left: Left},
              commands: Commands, status: Status
            }.

oldest_first(Terms, Values) :-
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
    \+ expansion(Action, State, _),
    \+ refusal(Action, State, _).

status(State, Faults, Status) :-
    findall(Cell, ( member(missed(Stone)-Cell, Faults), stone(Stone) ), Missed),
    length(Missed, Count),
    mana(State, _, _, Left),
    (   state_won(State, true)
    ->  Status = "circle complete"
    ;   state_budget(State, 0)
    ->  format(string(Status), "stones to go ~d", [Count])
    ;   format(string(Status), "stones to go ~d, mana ~d", [Count, Left])
    ).
