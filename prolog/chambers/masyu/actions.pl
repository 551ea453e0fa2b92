:- module(masyu_actions,
          [ opening/3,                  % +Board, +Budget, -State
            state_data/3,               % ?Field, +State, -Value
            perform/3,                  % +Actions, +State0, -Result
            allowed/2,                  % +Action, +State
            close_circle/2,             % +State0, -State
            faults/2,                   % +State, -Faults
            mana/4                      % +State, -Spent, -Planned, -Left
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/3, delete/3, last/2]).
:- use_module(library(ordsets), [ord_add_element/3, ord_del_element/3]).
:- use_module(library(record)).
:- use_module(board, [board_cell/3, board_start/2, cells_line/3, neighbour/3, stone/1]).
:- use_module(rules, [cell_now/4, circle_faults/4, spell/3]).

/** <module> What the wizard can do in a circle: refusals and effects

Lines come from the wizard's steps or are drawn ahead of him. A mark is the
player's note that no line runs there, and binds nobody. He casts a spell only
on the stone under his feet, and its mana is gone. A spell for a distant stone
is a plan: its mana is set aside, and it can be dropped.
*/

%!  state_data(?Field, +State, -Value) is nondet.
%
%   Marks are an ordered set. The other lists have their latest entry first, so
%   the wizard stands at the head of the trail.

:- record state(board, budget, trail, lines=[], marks=[], casts=[], plans=[], won=false).

%!  opening(+Board, +Budget, -State) is det.

opening(Board, Budget, State) :-
    board_start(Board, Start),
    make_state([board(Board), budget(Budget), trail([Start])], State).

%!  allowed(+Action, +State) is semidet.
%
%   Action is a single step that State does not refuse.

allowed(Action, State) :-
    \+ expansion(Action, State, _),
    \+ refusal(Action, State, _).

%!  perform(+Actions, +State0, -Result) is det.
%
%   Result is done(State), or refused(Reason) for the first action that fails.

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
    state_marks(State, Marks),
    \+ memberchk(Line, Lines),
    \+ memberchk(Line, Marks).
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
    ;   unmark(Line, State0, State1),
        set_lines_of_state([Line|Lines], State1, State)
    ).
effect(chalk(erase, Cell, Next), State0, State) :-
    cells_line(Cell, Next, Line),
    state_lines(State0, Lines0),
    delete(Lines0, Line, Lines),
    state_trail(State0, Trail0),
    trail_before(Line, Trail0, Trail),
    set_state_fields([lines(Lines), trail(Trail)], State0, State1),
    unmark(Line, State1, State).
effect(chalk(mark, Cell, Next), State0, State) :-
    effect(chalk(erase, Cell, Next), State0, State1),
    cells_line(Cell, Next, Line),
    state_marks(State1, Marks0),
    ord_add_element(Marks0, Line, Marks),
    set_marks_of_state(Marks, State1, State).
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

unmark(Line, State0, State) :-
    state_marks(State0, Marks0),
    ord_del_element(Marks0, Line, Marks),
    set_marks_of_state(Marks, State0, State).

drop_plan(Cell, State0, State) :-
    state_plans(State0, Plans0),
    delete(Plans0, Cell-_, Plans),
    set_plans_of_state(Plans, State0, State).

%!  close_circle(+State0, -State) is det.
%
%   The wizard walks what is left of the circle, and casts as planned.

close_circle(State0, State) :-
    spells(State0, Spells),
    state_trail(State0, Trail),
    last(Trail, Start),
    set_state_fields([trail([Start]), casts(Spells), plans([]), won(true)], State0, State).

spells(State, Spells) :-
    state_plans(State, Plans),
    state_casts(State, Casts),
    append(Plans, Casts, Spells).

%!  faults(+State, -Faults) is det.
%
%   Faults keep the lines from being a circle, even once every plan is cast.

faults(State, Faults) :-
    state_board(State, Board),
    spells(State, Spells),
    state_lines(State, Lines),
    circle_faults(Board, Spells, Lines, Faults).

%!  mana(+State, -Spent, -Planned, -Left) is det.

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
