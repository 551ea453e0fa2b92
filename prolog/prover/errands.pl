:- module(prover_errands,
          [ condition_goals/2,          % +Conditions, -Goals
            all_errands/3,              % +World, +State, -Errands
            relevant_errands/4,         % +Errands, +Goals, -Relevant, -Facts
            fact_holds/3,               % +World, +State, +Fact
            held_facts/4,               % +World, +State, +Errands, -Facts
            attainable/5,               % +World, +Froms, +Errands, +Facts0, -Facts
            walkable/4,                 % +World, +Facts, +From, -Rooms
            warden_help/5,              % +World, +State, +Errands, +Held, -Facts
            itinerary/6                 % +World, +From, +Errands, +Held, +Goal, -Chosen
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, include/3, partition/4]).
:- use_module(library(lists), [append/3, member/2, nextto/3]).
:- use_module(library(ordsets),
              [ ord_disjoint/2, ord_intersect/2, ord_memberchk/2, ord_subset/2, ord_subtract/3,
                ord_union/2, ord_union/3
              ]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module(moves, [warden_keys/2]).
:- use_module('../chambers/contract', [chamber_outcomes/2]).
:- use_module('../model/routes', [reachable/3, route/4]).
:- use_module('../model/logic', [true_now/3]).
:- use_module('../model/state',
              [carried/2, is_open/2, item_place/4, items_at/4, state_room/2, warden_room/2]).
:- use_module('../model/table', [world_exit/5, world_list/3, world_value/3]).

/** <module> A world as a list of errands, with no Warden and nothing ever lost

Pure. This is the relaxation that the prover steers by. It may promise more
than the rules allow, but never less. The facts, which only accumulate:

  | a condition | carrying/1, taken/1, open/1, outcome/2, ritual_done    |
  | shut(B)     | the barrier B is not open                              |
  | passable(B) | it is open, or the player has its key                  |
  | light       | the player has one                                     |
  | spent(Mark) | Mark has happened, which rules out a goal that bans it |

errand(Thing, Room, Needs, Gives) takes one turn in Room. The errand of an
item that lies in no room has the Room `nowhere`. goal(Room, Needs, Bans) is
one way to meet an ending's conditions; its Room may be `nowhere` too, for any.
*/

:- meta_predicate sorted(?, 0, -).

max_goals(64).

%!  condition_goals(+Conditions:list, -Goals:list) is det.
%
%   Conditions hold only where one of Goals is met.

condition_goals(Conditions, Goals) :-
    max_goals(Max),
    findall(Literals, limit(Max, phrase(all(Conditions, true), Literals)), Ways),
    (   length(Ways, Max)
    ->  Goals = [goal(nowhere, [], [])]
    ;   findall(Goal, ( member(Way, Ways), literals_goal(Way, Goal) ), Goals)
    ).

all([], _) --> [].
all([Condition|Conditions], Truth) --> literals(Condition, Truth), all(Conditions, Truth).

literals(Condition, Truth) -->
    (   { Condition = not(Inner) }
    ->  { Truth == true -> Opposite = false ; Opposite = true },
        literals(Inner, Opposite)
    ;   { Condition-Truth = any(Choices)-true }
    ->  { member(Choice, Choices) },
        literals(Choice, true)
    ;   { Condition = any(Choices) }
    ->  all(Choices, false)
    ;   [Truth-Condition]
    ).

literals_goal(Literals, goal(Room, Needs, Bans)) :-
    \+ ( member(true-Both, Literals), memberchk(false-Both, Literals) ),
    sorted(In, member(true-in(In), Literals), Rooms),
    ( Rooms == [] -> Room = nowhere ; Rooms = [Room] ),
    sorted(Need, ( member(Literal, Literals), literal_need(Literal, Need) ), Needs),
    sorted(spent(Mark), ( member(false-Mark, Literals), is_mark(Mark) ), Bans).

literal_need(true-Condition, Condition) :-
    Condition \= in(_).
literal_need(false-open(Barrier), shut(Barrier)).

is_mark(taken(_)).
is_mark(outcome(_, _)).
is_mark(ritual_done).

sorted(Template, Goal, Set) :-
    findall(Template, Goal, List),
    sort(List, Set).

%!  all_errands(+World, +State, -Errands:list) is det.
%
%   Errands are all that the player could do from State on, apart from walking.

all_errands(World, State, Errands) :-
    sorted(Room-Door,
           ( world_value(World, keys, _),
             declared(World, room, Room),
             world_exit(World, Room, _, _, Door),
             world_value(World, key(Door), _)
           ),
           Doorways),
    findall(errand(Thing, Room, Needs, Gives),
            ( errand(World, State, Doorways, Thing, Room, Wants, Facts),
              sort(Wants, Needs),
              sort(Facts, Gives)
            ),
            Errands).

errand(World, State, _, Item, Room, Needs, Gives) :-
    declared(World, item, Item),
    (   item_place(World, State, Item, in(Room))
    ->  sight(World, State, Room, Needs)
    ;   Room-Needs = nowhere-[]
    ),
    findall(Fact, effect_fact(World, give(Item), Fact), Gives).
errand(World, State, _, Lever, Room, Needs, [open(Gate), passable(Gate), shut(Gate)]) :-
    declared(World, lever, Lever),
    world_value(World, works(Lever), Gate-Room),
    sight(World, State, Room, Needs).
errand(World, _, Doorways, Door, Room, [carrying(Key)], [open(Door), shut(Door)]) :-
    member(Room-Door, Doorways),
    world_value(World, key(Door), Key).
errand(World, _, _, ritual, Room, Needs, [ritual_done, spent(ritual_done)]) :-
    world_value(World, ritual, ritual(Room, Items)),
    findall(carrying(Item), member(Item, Items), Needs).
errand(World, State, _, Chamber, Room, Needs, [Mark, spent(Mark)|Rewards]) :-
    world_value(World, all(chamber), _),
    declared(World, room, Room),
    world_value(World, fixtures(Room), Fixtures),
    member(Chamber, Fixtures),
    world_value(World, puzzle(Chamber), Kind-_),
    \+ true_now([outcome(Chamber, won)], World, State),
    sight(World, State, Room, Needs),
    chamber_outcomes(Kind, Outcomes),
    member(Outcome, Outcomes),
    Mark = outcome(Chamber, Outcome),
    world_list(World, effects(Chamber, Outcome), Effects),
    findall(Fact, ( member(Effect, Effects), effect_fact(World, Effect, Fact) ), Rewards).

declared(World, Kind, Id) :-
    world_list(World, all(Kind), Ids),
    member(Id, Ids).

sight(World, State, Room, Needs) :-
    (   world_value(World, dark(Room), true),
        \+ ( a_light(World, Light), item_place(World, State, Light, in(Room)) )
    ->  Needs = [light]
    ;   Needs = []
    ).

a_light(World, Item) :-
    declared(World, item, Item),
    world_value(World, light(Item), true).

effect_fact(_, give(Item), Fact) :-
    member(Fact, [carrying(Item), taken(Item), spent(taken(Item))]).
effect_fact(World, give(Item), light) :-
    world_value(World, light(Item), true).
effect_fact(World, give(Key), passable(Door)) :-
    key_door(World, Key, Door).
effect_fact(_, open(Barrier), Fact) :-
    member(Fact, [open(Barrier), passable(Barrier)]).

key_door(World, Key, Door) :-
    declared(World, door, Door),
    world_value(World, key(Door), Key).

%!  relevant_errands(+Errands, +Goals, -Relevant:list, -Facts:ordset) is det.
%
%   Relevant are the Errands that can bring one of Goals nearer, and Facts
%   all that they and the Goals ask about. Any barrier may hide a short cut.

relevant_errands(Errands, Goals, Relevant, Facts) :-
    sorted(Fact,
           (   member(goal(_, Needs, _), Goals), member(Fact, Needs)
           ;   Fact = passable(_), member(errand(_, _, _, Gives), Errands), member(Fact, Gives)
           ),
           Wanted0),
    wanted(Errands, Wanted0, Relevant, Wanted),
    findall(Bans, member(goal(_, _, Bans), Goals), AllBans),
    ord_union([Wanted|AllBans], Facts).

wanted(Errands, Wanted0, Relevant, Wanted) :-
    include(gives_any(Wanted0), Errands, Giving),
    findall(Needs, member(errand(_, _, Needs, _), Giving), AllNeeds),
    ord_union([Wanted0|AllNeeds], Wanted1),
    (   Wanted1 == Wanted0
    ->  Relevant-Wanted = Giving-Wanted0
    ;   wanted(Errands, Wanted1, Relevant, Wanted)
    ).

gives_any(Facts, errand(_, _, _, Gives)) :-
    ord_intersect(Gives, Facts).

%!  fact_holds(+World, +State, +Fact) is semidet.
%
%   Fact is true in State.

fact_holds(World, State, Fact) :-
    (   Fact = passable(Barrier)
    ->  once(( is_open(State, Barrier)
             ; world_value(World, key(Barrier), Key), carried(State, Key)
             ))
    ;   Fact == light
    ->  once(( carried(State, Item), world_value(World, light(Item), true) ))
    ;   Fact = shut(Barrier)
    ->  \+ is_open(State, Barrier)
    ;   Fact = spent(Mark)
    ->  true_now([Mark], World, State)
    ;   true_now([Fact], World, State)
    ).

%!  held_facts(+World, +State, +Errands, -Facts:ordset) is det.
%
%   Facts are true in State: all that concern a barrier, or one of Errands.

held_facts(World, State, Errands, Facts) :-
    sorted(Fact,
           ( (   member(errand(_, _, _, Gives), Errands), member(Fact, Gives)
             ;   declared(World, portcullis, Gate),
                 member(Fact, [open(Gate), passable(Gate), shut(Gate)])
             ),
             fact_holds(World, State, Fact)
           ),
           Facts).

%!  walkable(+World, +Facts, +From, -Rooms:ordset) is det.
%
%   Rooms can be walked to From, given Facts.

walkable(World, Facts, From, Rooms) :-
    reachable(way(World, Facts), From, Reached),
    sort(Reached, Rooms).

way(World, Facts, Room, Direction, To) :-
    world_exit(World, Room, Direction, To, Barrier),
    ( Barrier == none -> true ; ord_memberchk(passable(Barrier), Facts) ).

%!  attainable(+World, +Froms:list, +Errands, +Facts0, -Facts:ordset) is det.
%
%   Facts are all that can be had by walkers who start in the rooms Froms,
%   and who can always find their way back.

attainable(World, Froms, Errands, Facts0, Facts) :-
    (   round(World, Froms, Errands, Facts0, _, Left, Facts1)
    ->  attainable(World, Froms, Left, Facts1, Facts)
    ;   Facts = Facts0
    ).

round(World, Froms, Errands, Facts0, Ready, Left, Facts) :-
    findall(Rooms, ( member(From, Froms), walkable(World, Facts0, From, Rooms) ), Reaches),
    partition(ready(Reaches, Facts0), Errands, Ready, Left),
    findall(Gives, member(errand(_, _, _, Gives), Ready), AllGives),
    ord_union([Facts0|AllGives], Facts),
    Facts \== Facts0.

ready(Reaches, Facts, errand(_, Room, Needs, _)) :-
    ord_subset(Needs, Facts),
    once(( member(Rooms, Reaches), ord_memberchk(Room, Rooms) )).

%!  warden_help(+World, +State, +Errands, +Held, -Facts:ordset) is det.
%
%   Facts are all that a planning Warden might do the player the favour of: it
%   raises gates, unlocks doors and leaves keys about, and it needs no light.

warden_help(World, State, Errands, Held, Facts) :-
    (   warden_room(State, Lair)
    ->  state_room(State, Room),
        sorted(Fact, in_its_hands(World, State, Fact), Own),
        ord_union([Held, Own, [light]], Start),
        attainable(World, [Room, Lair], Errands, Start, Joint),
        walkable(World, Joint, Lair, Reach),
        sorted(Fact, ( favour(World, Errands, Joint, Reach, Fact) ; member(Fact, Own) ), All),
        exclude(no_favour, All, Facts)
    ;   Facts = []
    ).

in_its_hands(World, State, Fact) :-
    items_at(World, State, warden, Keys),
    member(Key, Keys),
    effect_fact(World, give(Key), Fact).

favour(World, Errands, Joint, Reach, Fact) :-
    member(errand(Thing, Room, _, _), Errands),
    ord_memberchk(Room, Reach),
    (   world_value(World, works(Thing), Gate-_)
    ->  effect_fact(World, open(Gate), Fact)
    ;   world_value(World, key(Thing), Key),
        warden_keys(World, Keys),
        ord_memberchk(Key, Keys),
        ord_memberchk(carrying(Key), Joint),
        ( effect_fact(World, give(Key), Fact) ; Fact = open(Thing) )
    ).

no_favour(spent(_)).

%!  itinerary(+World, +From, +Errands, +Held, +Goal, -Chosen:list) is semidet.
%
%   Chosen are few enough of Errands to reach Goal, each after those that it
%   depends on. It takes polynomial time, and overlooks one-way passages.

itinerary(World, From, Errands, Held, goal(Room, Needs, Bans), Chosen) :-
    ord_disjoint(Bans, Held),
    exclude(gives_any(Bans), Errands, Allowed),
    stages(World, From, Allowed, Held, Room-Needs, Chosen, _).

stages(World, From, Errands, Facts, Room-Needs, Chosen, Wanted) :-
    (   ord_subset(Needs, Facts),
        tolls(World, Facts, From, Room, Tolls)
    ->  Chosen = [],
        ord_union(Needs, Tolls, Wanted)
    ;   round(World, [From], Errands, Facts, Ready, Left, Facts1),
        stages(World, From, Left, Facts1, Room-Needs, Later, Wanted1),
        foldl(choose(World, From, Facts), Ready, []-Wanted1, Now-Wanted),
        append(Now, Later, Chosen)
    ).

choose(World, From, Facts, Errand, Chosen0-Wanted0, Chosen-Wanted) :-
    Errand = errand(_, Room, Needs, Gives),
    ord_subtract(Gives, Facts, New),
    (   ord_intersect(New, Wanted0)
    ->  tolls(World, Facts, From, Room, Tolls),
        ord_subtract(Wanted0, New, Unmet),
        ord_union([Unmet, Needs, Tolls], Wanted),
        Chosen = [Errand|Chosen0]
    ;   Chosen-Wanted = Chosen0-Wanted0
    ).

tolls(World, Facts, From, To, Tolls) :-
    ( To == nowhere -> Steps = [] ; route(way(World, Facts), From, To, Steps) ),
    pairs_values(Steps, Rooms),
    sorted(passable(Barrier),
           ( nextto(A, B, [From|Rooms]), world_value(World, between(A, B), Barrier) ),
           Tolls).
