:- module(wumpus_rules,
          [ points/2,                   % ?Reason, ?Points
            new_explorer/2,             % +Cave, -Explorer
            act//4,                     % +Action, +Cave, +Explorer0, -Explorer
            forbidden/4,                % +Action, +Cave, +Explorer, -Reason
            standing/3,                 % +Explorer, -Score, -Fate
            actions_taken/2,            % +Explorer, -Count
            percept/4,                  % +Cave, +Explorer, +Events, -Percept
            percept_at/3                % +Cave, +Cell, -Percept
          ]).
:- use_module(library(apply), [include/3]).
:- use_module(library(record), [(record)/1, op(_, _, record)]).
:- use_module(cave, [ahead/3, cave_rules/2, holds/3, inside/2, left_of/2]).

/** <module> What an action does in a Wumpus cave, under each of four rule sets

Under `aima`, `uci` and `bth` the actions are `forward`, `left`, `right`,
`grab`, `shoot` and `climb`. Each costs a point, even if it does nothing.

Under `simple` they are move(Cell), to a new cell beside a visited one;
backtrack(Cell), to a visited one; and `stop`.

Under any rules, `forfeit` ends the game of an agent that broke down.
*/

:- record explorer(cell=1-1, facing=east, arrow=true, slain=false, gold=false, trapped=false,
                   score=0, actions=0, fate=playing, visited=[1-1]).

:- meta_predicate truth(0, -).

%!  points(?Reason, ?Points:integer) is nondet.
%
%   Reason adds Points to the score. Python's agents read these facts too.

points(action, -1).
points(arrow, -10).
points(disaster, -1000).
points(gold, 1000).

lowest_score(uci, -1000).

%!  new_explorer(+Cave, -Explorer) is det.
%
%   Explorer stands at the start of Cave, facing east.

new_explorer(Cave, Explorer) :-
    (   cave_rules(Cave, simple)
    ->  make_explorer([arrow(false)], Explorer)
    ;   default_explorer(Explorer)
    ).

%!  standing(+Explorer, -Score:integer, -Fate:atom) is det.
%
%   Fate is `playing`, `won`, `died`, `left`, `exhausted` or `forfeited`.

standing(Explorer, Score, Fate) :-
    explorer_score(Explorer, Score),
    explorer_fate(Explorer, Fate).

%!  actions_taken(+Explorer, -Count:integer) is det.
%
%   Count is the number of actions that Explorer has paid for.

actions_taken(Explorer, Count) :-
    explorer_actions(Explorer, Count).

%!  forbidden(+Action, +Cave, +Explorer, -Reason) is nondet.
%
%   Action is no part of the game here. Only an action with no Reason may
%   be given to act//4.

forbidden(_, _, Explorer, game_over) :-
    \+ explorer_fate(Explorer, playing).
forbidden(Action, Cave, _, no_such_action(Rules)) :-
    cave_rules(Cave, Rules),
    \+ rules_action(Rules, Action).
forbidden(move(Cell), Cave, Explorer, out_of_reach(Cell)) :-
    explorer_visited(Explorer, Visited),
    \+ ( inside(Cave, Cell),
         \+ memberchk(Cell, Visited),
         ahead(Cell, _, Neighbour),
         memberchk(Neighbour, Visited)
       ).
forbidden(backtrack(Cell), _, Explorer, out_of_reach(Cell)) :-
    explorer_visited(Explorer, Visited),
    \+ memberchk(Cell, Visited).

rules_action(Rules, Action) :-
    (   Rules == simple
    ->  memberchk(Action, [move(_), backtrack(_), stop, forfeit])
    ;   memberchk(Action, [forward, left, right, grab, shoot, climb, forfeit])
    ).

%!  act(+Action, +Cave, +Explorer0, -Explorer)// is det.
%
%   The events of Action.

act(Action, Cave, Explorer0, Explorer) -->
    {   memberchk(Action, [backtrack(_), stop, forfeit])
    ->  Explorer1 = Explorer0
    ;   pay_for_action(Explorer0, Explorer1)
    },
    (   effect(Action, Cave, Explorer1, Explorer2)
    ->  []
    ;   { Explorer2 = Explorer1 }
    ),
    exhaustion(Cave, Explorer2, Explorer).

pay_for_action(Explorer0, Explorer) :-
    explorer_actions(Explorer0, Count0),
    Count is Count0 + 1,
    set_actions_of_explorer(Count, Explorer0, Explorer1),
    award(action, Explorer1, Explorer).

% effect(+Action, +Cave, +Explorer0, -Explorer)// fails if Action does nothing.
% Where two clauses apply, the first one counts.

effect(left, _, Explorer0, Explorer) -->
    { set_facing(Facing0, Facing, Explorer0, Explorer),
      left_of(Facing0, Facing)
    },
    [turned(Facing)].
effect(right, _, Explorer0, Explorer) -->
    { set_facing(Facing0, Facing, Explorer0, Explorer),
      left_of(Facing, Facing0)
    },
    [turned(Facing)].
effect(forward, Cave, Explorer0, Explorer) -->
    { explorer_trapped(Explorer0, false),
      explorer_cell(Explorer0, Cell),
      explorer_facing(Explorer0, Facing),
      ahead(Cell, Facing, Next)
    },
    (   { inside(Cave, Next) }
    ->  enter(Next, Cave, Explorer0, Explorer)
    ;   { Explorer = Explorer0 },
        [bumped]
    ).
effect(shoot, Cave, Explorer0, Explorer) -->
    { explorer_arrow(Explorer0, true),
      explorer_cell(Explorer0, Cell),
      explorer_facing(Explorer0, Facing),
      truth(arrow_hits(Cave, Cell, Facing), Slain),
      set_explorer_fields([arrow(false), slain(Slain)], Explorer0, Explorer1),
      award(arrow, Explorer1, Explorer)
    },
    [shot(Facing, Slain)].
effect(grab, Cave, Explorer0, Explorer) -->
    { senses(Cave, Explorer0, [], glitter) },
    take_gold(Cave, Explorer0, Explorer).
effect(climb, _, Explorer0, Explorer) -->
    { explorer_trapped(Explorer0, true),
      set_trapped_of_explorer(false, Explorer0, Explorer)
    },
    [left_pit].
effect(climb, Cave, Explorer0, Explorer) -->
    { \+ cave_rules(Cave, bth),
      explorer_cell(Explorer0, 1-1)
    },
    (   { explorer_gold(Explorer0, true) }
    ->  win(Explorer0, Explorer)
    ;   finish(left, Explorer0, Explorer)
    ).
effect(move(Cell), Cave, Explorer0, Explorer) -->
    { explorer_visited(Explorer0, Visited),
      set_visited_of_explorer([Cell|Visited], Explorer0, Explorer1)
    },
    enter(Cell, Cave, Explorer1, Explorer2),
    (   { explorer_fate(Explorer2, playing), holds(Cave, gold, Cell) }
    ->  take_gold(Cave, Explorer2, Explorer)
    ;   { Explorer = Explorer2 }
    ).
effect(backtrack(Cell), _, Explorer0, Explorer) -->
    { set_cell_of_explorer(Cell, Explorer0, Explorer) },
    [entered(Cell)].
effect(stop, _, Explorer0, Explorer) -->
    finish(left, Explorer0, Explorer).
effect(forfeit, _, Explorer0, Explorer) -->
    { award(disaster, Explorer0, Explorer1) },
    finish(forfeited, Explorer1, Explorer).

set_facing(Facing0, Facing, Explorer0, Explorer) :-
    explorer_facing(Explorer0, Facing0),
    set_facing_of_explorer(Facing, Explorer0, Explorer).

enter(Cell, Cave, Explorer0, Explorer) -->
    { set_cell_of_explorer(Cell, Explorer0, Explorer1) },
    [entered(Cell)],
    meet_pit(Cell, Cave, Explorer1, Explorer2),
    meet_wumpus(Cell, Cave, Explorer2, Explorer).

meet_pit(Cell, Cave, Explorer0, Explorer) -->
    (   { holds(Cave, pit, Cell) }
    ->  { award(disaster, Explorer0, Explorer1) },
        (   { cave_rules(Cave, bth) }
        ->  { set_trapped_of_explorer(true, Explorer1, Explorer) },
            [trapped]
        ;   [fell],
            finish(died, Explorer1, Explorer)
        )
    ;   { Explorer = Explorer0 }
    ).

meet_wumpus(Cell, Cave, Explorer0, Explorer) -->
    (   { explorer_fate(Explorer0, playing), live_wumpus(Cave, Explorer0, Cell) }
    ->  { award(disaster, Explorer0, Explorer1) },
        [eaten],
        finish(died, Explorer1, Explorer)
    ;   { Explorer = Explorer0 }
    ).

live_wumpus(Cave, Explorer, Cell) :-
    explorer_slain(Explorer, false),
    holds(Cave, wumpus, Cell).

arrow_hits(Cave, Cell, Facing) :-
    ahead(Cell, Facing, Next),
    inside(Cave, Next),
    (   holds(Cave, wumpus, Next)
    ->  true
    ;   arrow_hits(Cave, Next, Facing)
    ).

take_gold(Cave, Explorer0, Explorer) -->
    { set_gold_of_explorer(true, Explorer0, Explorer1),
      cave_rules(Cave, Rules)
    },
    [took_gold],
    (   { memberchk(Rules, [simple, bth]) }
    ->  win(Explorer1, Explorer)
    ;   { Explorer = Explorer1 }
    ).

exhaustion(Cave, Explorer0, Explorer) -->
    (   { cave_rules(Cave, Rules),
          lowest_score(Rules, Lowest),
          standing(Explorer0, Score, playing),
          Score < Lowest
        }
    ->  finish(exhausted, Explorer0, Explorer)
    ;   { Explorer = Explorer0 }
    ).

win(Explorer0, Explorer) -->
    { award(gold, Explorer0, Explorer1) },
    finish(won, Explorer1, Explorer).

finish(Fate, Explorer0, Explorer) -->
    { set_fate_of_explorer(Fate, Explorer0, Explorer),
      explorer_score(Explorer, Score)
    },
    [ended(Fate, Score)].

award(Reason, Explorer0, Explorer) :-
    points(Reason, Points),
    explorer_score(Explorer0, Score0),
    Score is Score0 + Points,
    set_score_of_explorer(Score, Explorer0, Explorer).

truth(Goal, Truth) :-
    (   call(Goal)
    ->  Truth = true
    ;   Truth = false
    ).

%!  percept(+Cave, +Explorer, +Events, -Percept) is det.
%
%   Percept is all that Explorer knows just after Events:
%   percept(Cell, Facing, Senses). Senses lists those that hold of `stench`,
%   `breeze`, `glitter`, `bump` and `scream`; `pit` and `wumpus` for what
%   shares the cell; `trapped`; `arrow` and `gold` for what is carried.

percept(Cave, Explorer, Events, percept(Cell, Facing, Senses)) :-
    explorer_cell(Explorer, Cell),
    explorer_facing(Explorer, Facing),
    include(senses(Cave, Explorer, Events),
            [stench, breeze, glitter, bump, scream, pit, wumpus, trapped, arrow, gold],
            Senses).

%!  percept_at(+Cave, +Cell, -Percept) is det.
%
%   Percept is what an explorer set down in Cell would sense.

percept_at(Cave, Cell, Percept) :-
    new_explorer(Cave, Explorer0),
    set_cell_of_explorer(Cell, Explorer0, Explorer),
    percept(Cave, Explorer, [], Percept).

senses(Cave, Explorer, Events, Sense) :-
    explorer_cell(Explorer, Cell),
    once(sense(Sense, Cell, Cave, Explorer, Events)).

sense(stench, Cell, Cave, Explorer, _) :-
    (   explorer_slain(Explorer, false)
    ->  beside(Cave, wumpus, Cell)
    ;   \+ cave_rules(Cave, bth),
        (   beside(Cave, wumpus, Cell)
        ;   holds(Cave, wumpus, Cell)
        )
    ).
sense(breeze, Cell, Cave, _, _) :-
    beside(Cave, pit, Cell).
sense(glitter, Cell, Cave, Explorer, _) :-
    (   cave_rules(Cave, simple)
    ->  beside(Cave, gold, Cell)
    ;   explorer_gold(Explorer, false),
        holds(Cave, gold, Cell)
    ).
sense(bump, _, _, _, Events) :-
    memberchk(bumped, Events).
sense(scream, _, _, _, Events) :-
    memberchk(shot(_, true), Events).
sense(pit, Cell, Cave, _, _) :-
    holds(Cave, pit, Cell).
sense(wumpus, Cell, Cave, Explorer, _) :-
    live_wumpus(Cave, Explorer, Cell).
sense(trapped, _, _, Explorer, _) :-
    explorer_trapped(Explorer, true).
sense(arrow, _, _, Explorer, _) :-
    explorer_arrow(Explorer, true).
sense(gold, _, _, Explorer, _) :-
    explorer_gold(Explorer, true).

beside(Cave, Thing, X-Y) :-
    holds(Cave, Thing, ThingX-ThingY),
    abs(X - ThingX) + abs(Y - ThingY) =:= 1.
