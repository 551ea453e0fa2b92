:- module(prover_tours,
          [ new_guide/4,                % +World, +State, +Conditions, -Tours
            new_bound/5,                % +World, +Planner, +State, +Conditions, -Tours
            tour_length/3,              % +Tours, +State, -Turns
            obstacle/5                  % +World, +Planner, +State, +Conditions, -Obstacle
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, include/3, maplist/3]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2]).
:- use_module(library(lists), [append/3, member/2, nth0/3, selectchk/3]).
:- use_module(library(ordsets), [ord_memberchk/2, ord_union/3]).
:- use_module(library(record)).
:- use_module(errands).
:- use_module('../adversary', [warden_goal/4]).
:- use_module('../model/state').
:- use_module('../model/table', [world_exit/5, world_list/3, world_value/3]).

/** <module> How many turns the errands for an ending would take

Two estimates share one memoised recursion, which tries the errands in every
order:

  - A _guide_ supposes that the Warden does nothing. It steers a search.
  - A _bound_ supposes that it does every favour it can, so it is never too
    high. Only a bound can show a line to be shortest, or an ending unreachable.

Each falls back on something cruder when the errands are too many. Sets of
facts are bit masks here.
*/

:- record tours(kind, world, root, bits, barriers, granted=0, errands, goals, orders=every, memo).

:- meta_predicate affordable(2, +, -).

max_inferences(3_000_000).
endless(1_000_000_000).

%!  new_guide(+World, +State, +Conditions, -Tours) is det.
%
%   Tours is a guide to Conditions, for State and what can follow it.

new_guide(World, State, Conditions, Tours) :-
    condition_goals(Conditions, Goals),
    let_keys_fall(World, State, Settled),
    all_errands(World, Settled, All),
    relevant_errands(All, Goals, Errands, Facts),
    Make = tours(guide, World, Settled, Goals, Facts, []),
    (   affordable(Make, Errands, Tours)
    ->  true
    ;   held_facts(World, State, All, Held),
        state_room(State, Room),
        member(Goal, Goals),
        itinerary(World, Room, Errands, Held, Goal, Chosen)
    ->  (   affordable(Make, Chosen, Tours)
        ->  true
        ;   call(Make, Chosen, Unordered),
            set_orders_of_tours(listed, Unordered, Tours)
        )
    ;   call(Make, [], Tours)
    ).

% The Warden will drop its keys where it is going.
let_keys_fall(World, State0, State) :-
    items_at(World, State0, warden, Keys),
    foldl(let_fall(World), Keys, State0, State).

let_fall(World, Key, State0, State) :-
    warden_goal(World, State0, _, Goal),
    ( atom(Goal) -> Room = Goal ; warden_room(State0, Room) ),
    put(place(Key), in(Room), World, State0, State).

%!  new_bound(+World, +Planner, +State, +Conditions, -Tours) is det.
%
%   Tours is a bound on the turns to Conditions, for State and what can follow it.

new_bound(World, Planner, State, Conditions, Tours) :-
    condition_goals(Conditions, Goals),
    all_errands(World, State, All),
    relevant_errands(All, Goals, Errands, Facts),
    favours(World, Planner, State, All, Favours),
    (   affordable(tours(bound, World, State, Goals, Facts, Favours), Errands, Tours)
    ->  true
    ;   within_reach(World, State, All, Favours, Attainable),
        tours(bound, World, State, Goals, Facts, Attainable, [], Tours)
    ).

favours(World, Planner, State, Errands, Favours) :-
    (   Planner == none,
        items_at(World, State, warden, [])
    ->  Favours = []
    ;   held_facts(World, State, Errands, Held),
        warden_help(World, State, Errands, Held, Favours)
    ).

within_reach(World, State, Errands, Favours, Facts) :-
    held_facts(World, State, Errands, Held),
    ord_union(Held, Favours, Start),
    state_room(State, Room),
    attainable(World, [Room], Errands, Start, Facts).

%!  obstacle(+World, +Planner, +State, +Conditions, -Obstacle) is semidet.
%
%   Obstacle is in(Room) or a fact that Conditions ask for, and that cannot be
%   had even on its own.

obstacle(World, Planner, State, Conditions, Obstacle) :-
    condition_goals(Conditions, [goal(Room, Needs, _)|_]),
    all_errands(World, State, Errands),
    favours(World, Planner, State, Errands, Favours),
    within_reach(World, State, Errands, Favours, Facts),
    state_room(State, Start),
    walkable(World, Facts, Start, Rooms),
    once(unmet(Room, Needs, Errands, Facts-Rooms, Obstacle)).

unmet(_, Needs, Errands, Facts-Rooms, Obstacle) :-
    member(Need, Needs),
    \+ ord_memberchk(Need, Facts),
    (   Need == ritual_done,
        memberchk(errand(ritual, Room, Items, _), Errands)
    ->  unmet(Room, Items, Errands, Facts-Rooms, Obstacle)
    ;   Obstacle = Need
    ).
unmet(Room, _, _, _-Rooms, in(Room)) :-
    Room \== nowhere,
    \+ ord_memberchk(Room, Rooms).

affordable(Make, Errands, Tours) :-
    call(Make, Errands, Tours),
    tours_root(Tours, State),
    max_inferences(Limit),
    call_with_inference_limit(ignore(tour_length(Tours, State, _)), Limit, Result),
    Result \== inference_limit_exceeded.

tours(Kind, World, State, Goals0, Facts0, Granted0, Errands0, Tours) :-
    world_list(World, all(portcullis), Gates),
    findall(passable(Gate), member(Gate, Gates), Ways),
    append(Ways, Facts0, Unsorted),
    sort(Unsorted, Facts),
    findall(Fact-Bit, ( nth0(Index, Facts, Fact), Bit is 1 << Index ), Pairs),
    list_to_assoc(Pairs, Bits),
    include(subsumes_term(passable(_)), Facts, Passables),
    exclude(subsumes_term(spent(_)), Granted0, Harmless),
    maplist(mask(Bits), [Passables, Harmless], [Barriers, Granted]),
    maplist(masked(Bits), Errands0, Errands),
    maplist(masked(Bits), Goals0, Goals),
    trie_new(Memo),
    make_tours([ kind(Kind), world(World), root(State), bits(Pairs-Bits), barriers(Barriers),
                 granted(Granted), errands(Errands), goals(Goals), memo(Memo)
               ],
               Tours).

masked(Bits, Term0, Term) :-
    (   Term0 = goal(Room, Needs0, Bans0)
    ->  maplist(mask(Bits), [Needs0, Bans0], [Needs, Bans]),
        Term = goal(Room, Needs, Bans)
    ;   Term0 = errand(Thing, Room, Needs0, Gives0),
        maplist(mask(Bits), [Needs0, Gives0], [Needs, Gives]),
        include(subsumes_term(spent(_)), Gives0, Marks),
        mask(Bits, Marks, Spends),
        Gains is Gives /\ \Spends,
        Term = errand(Thing, Room, Needs, Gains, Gives)
    ).

mask(Bits, Facts, Mask) :-
    foldl(add_bit(Bits), Facts, 0, Mask).

add_bit(Bits, Fact, Mask0, Mask) :-
    ( get_assoc(Fact, Bits, Bit) -> Mask is Mask0 \/ Bit ; Mask = Mask0 ).

%!  tour_length(+Tours, +State, -Turns:integer) is semidet.
%
%   The errands left in State take Turns. Fails if they cannot be done.

tour_length(Tours, State0, Turns) :-
    (   tours_kind(Tours, guide)
    ->  tours_world(Tours, World),
        let_keys_fall(World, State0, State)
    ;   State = State0
    ),
    situation(Tours, State, Mask, Strays),
    state_room(State, Room),
    tour(Tours, Mask, Strays, Room, Turns),
    endless(Endless),
    Turns < Endless.

% Strays are Item-Room for items that have been put down since the root. A
% guide goes to fetch them; a bound counts them as carried.
situation(Tours, State, Mask, Strays) :-
    state_places(State, Places),
    state_open(State, Open),
    state_marks(State, Marks),
    tours_memo(Tours, Memo),
    Key = situation(Places, Open, Marks),
    (   trie_lookup(Memo, Key, Known)
    ->  Known = Mask-Strays
    ;   tours_world(Tours, World),
        tours_bits(Tours, Pairs-_),
        tours_granted(Tours, Granted),
        foldl(add_if_true(World, State), Pairs, Granted, True),
        findall(Stray, stray(Tours, State, True, Stray), Found),
        (   tours_kind(Tours, guide)
        ->  findall(Item-Room, member(stray(Item, in(Room), _), Found), Strays),
            Mask = True
        ;   foldl(add_stray, Found, True, Mask),
            Strays = []
        ),
        trie_insert(Memo, Key, Mask-Strays)
    ).

add_if_true(World, State, Fact-Bit, Mask0, Mask) :-
    ( fact_holds(World, State, Fact) -> Mask is Mask0 \/ Bit ; Mask = Mask0 ).

stray(Tours, State, Mask, stray(Item, Place, Gains)) :-
    tours_world(Tours, World),
    tours_root(Tours, Root),
    tours_errands(Tours, Errands),
    member(errand(Item, _, _, Gains, _), Errands),
    Gains /\ \Mask =\= 0,
    item_place(World, State, Item, Place),
    Place \== nowhere,
    \+ item_place(World, Root, Item, Place).

add_stray(stray(_, _, Gains), Mask0, Mask) :-
    Mask is Mask0 \/ Gains.

tour(Tours, Mask, Strays, Room, Turns) :-
    tours_memo(Tours, Memo),
    Key = tour(Strays, Mask, Room),
    (   trie_lookup(Memo, Key, Known)
    ->  Turns = Known
    ;   tours_goals(Tours, Goals),
        endless(Endless),
        (   member(goal(_, _, Bans), Goals),
            Bans /\ Mask =:= 0
        ->  foldl(finish(Tours, Mask, Room), Goals, Endless, Direct),
            tours_errands(Tours, Errands),
            detours(Errands, Tours, Mask, Strays, Room, Direct, Turns)
        ;   Turns = Endless
        ),
        trie_insert(Memo, Key, Turns)
    ).

finish(Tours, Mask, Room, goal(Target, Needs, Bans), Best0, Best) :-
    (   Needs /\ \Mask =:= 0,
        Bans /\ Mask =:= 0,
        ( Target == nowhere -> Steps = 0 ; distance(Tours, Mask, Room, Target, Steps) )
    ->  Best is min(Best0, Steps)
    ;   Best = Best0
    ).

detours([], _, _, _, _, Best, Best).
detours([errand(Thing, Home, Needs, Gains, Gives)|Errands], Tours, Mask, Strays0, Room,
        Best0, Best) :-
    (   Gains /\ \Mask =\= 0,
        (   selectchk(Thing-Target, Strays0, Strays)
        ->  true
        ;   Needs /\ \Mask =:= 0,
            Home \== nowhere,
            Target-Strays = Home-Strays0
        ),
        distance(Tours, Mask, Room, Target, Steps),
        Steps + 1 < Best0
    ->  After is Mask \/ Gives,
        tour(Tours, After, Strays, Target, Rest),
        Best1 is min(Best0, Steps + 1 + Rest),
        (   tours_orders(Tours, listed)
        ->  Best = Best1
        ;   detours(Errands, Tours, Mask, Strays0, Room, Best1, Best)
        )
    ;   detours(Errands, Tours, Mask, Strays0, Room, Best0, Best)
    ).

% One search backward from Target measures the way from every room.
distance(Tours, Mask, From, Target, Steps) :-
    tours_memo(Tours, Memo),
    tours_barriers(Tours, Barriers),
    Open is Mask /\ Barriers,
    (   trie_lookup(Memo, steps(Open, Target, From), Known)
    ->  Steps = Known
    ;   \+ trie_lookup(Memo, steps(Open, Target, Target), _),
        trie_insert(Memo, steps(Open, Target, Target), 0),
        flood([Target], 1, Tours, Open, Target),
        trie_lookup(Memo, steps(Open, Target, From), Steps)
    ).

flood(Rooms, Steps, Tours, Open, Target) :-
    (   Rooms == []
    ->  true
    ;   tours_memo(Tours, Memo),
        findall(From,
                ( member(Room, Rooms),
                  entrance(Tours, Open, Room, From),
                  \+ trie_lookup(Memo, steps(Open, Target, From), _),
                  trie_insert(Memo, steps(Open, Target, From), Steps)
                ),
                Further),
        More is Steps + 1,
        flood(Further, More, Tours, Open, Target)
    ).

entrance(Tours, Open, Room, From) :-
    tours_world(Tours, World),
    world_value(World, neighbours(Room), Neighbours),
    member(From-_, Neighbours),
    world_exit(World, From, _, Room, Barrier),
    (   Barrier == none
    ->  true
    ;   tours_bits(Tours, _-Bits),
        get_assoc(passable(Barrier), Bits, Bit),
        Bit /\ Open =\= 0
    ).
