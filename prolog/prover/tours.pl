:- module(prover_tours,
          [ new_tours/5,                % +Kind, +World, +State, +Goals, -Tours
            tour_length/3,              % +Tours, +State, -Turns
            tours_obstacle/2            % +Tours, -Literal
          ]).
:- use_module(library(apply), [foldl/4, maplist/3, partition/4]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2]).
:- use_module(library(lists), [append/3, member/2, nth0/3, select/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(library(record)).
:- use_module(errands).
:- use_module(needs).
:- use_module('../adversary', [warden_goal/4]).
:- use_module('../model/state').
:- use_module('../model/table', [is_a/3]).

/** <module> How many turns the errands for a goal would take

One memoised recursion tries the errands in every order. A guide steers a search.
Only a bound can show a line to be shortest, or an ending unreachable. Each falls
back on something cruder when the errands are too many. Sets of facts are bit
masks here, and the goal is the lowest bit.
*/

:- record tours(kind, world, root, bits, tolls, granted, free, errands, clock, orders=every, memo,
                obstacle).

:- meta_predicate bits_where(+, 1, +, -).

max_inferences(1_500_000).
endless(1_000_000_000).

%!  new_tours(+Kind, +World, +State, +Goals:list, -Tours) is det.
%
%   Tours is a `guide` or a `bound` for State and what can follow it.

new_tours(Kind, World, State0, Goals, Tours) :-
    settled(Kind, World, State0, State),
    relaxation(Kind, World, State, Goals, Relaxation),
    Relaxation = relaxed(Walks, Errands, Favours, _, _),
    ( obstacle(Relaxation, Obstacle) -> true ; Obstacle = none ),
    Make = tours([kind(Kind), world(World), root(State), obstacle(Obstacle)], Walks),
    (   call(Make, Errands, Favours, Tours),
        affordable(Tours)
    ->  true
    ;   Kind == guide
    ->  itinerary(Relaxation, Chosen),
        call(Make, Chosen, [], Few),
        ( affordable(Few) -> Tours = Few ; set_orders_of_tours(nearest, Few, Tours) )
    ;   partition(ends_it, Errands, Last, Others),
        findall(Fact, ( member(errand(_, _, _, _, Gives), Others), member(Fact, Gives) ), All, Favours),
        call(Make, Last, All, Tours)
    ).

ends_it(errand(_, _, _, _, Gives)) :-
    memberchk([goal = met], Gives).

affordable(Tours) :-
    tours_root(Tours, State),
    max_inferences(Limit),
    call_with_inference_limit(ignore(tour_length(Tours, State, _)), Limit, Result),
    Result \== inference_limit_exceeded.

% A guide expects the Warden to drop what it holds where it is going.
settled(Kind, World, State0, State) :-
    (   Kind == guide,
        items_at(World, State0, warden, [Item|Items])
    ->  (   state_wits(State0, none),
            warden_goal(World, State0, _, Room),
            atom(Room)
        ->  true
        ;   warden_room(State0, Room)
        ),
        foldl(put_down(World, Room), [Item|Items], State0, State)
    ;   State = State0
    ).

put_down(World, Room, Item, State0, State) :-
    put(place(Item), in(Room), World, State0, State).

%!  tours_obstacle(+Tours, -Literal) is det.
%
%   Literal is needed and can never be had, or is `none`.

tours(Fields, Walks, Errands, Favours, Tours) :-
    sorted(Toll, ( member(walk(_, _, _, _, Tolls), Walks), member(Toll, Tolls) ), AllTolls),
    sorted(Need, ( member(errand(_, _, _, Needs, _), Errands), member(Need, Needs) ), AllNeeds),
    append(AllTolls, AllNeeds, Facts),
    findall(Fact-Bit, ( nth0(Index, [[goal = met]|Facts], Fact), Bit is 1 << Index ), AllPairs),
    sort(1, @<, AllPairs, Distinct),
    list_to_assoc(Distinct, Bits),
    AllPairs = [_|Pairs],
    maplist(mask(Bits), [AllTolls, Favours], [TollMask, Granted]),
    maplist(masked(Bits), Errands, Masked),
    partition(subsumes_term(errand(anywhere, 0, _, _)), Masked, Free, Paid),
    sorted(Turn-Bit, ( member(Fact-Bit, Pairs), mentions(Fact, turn >= Turn) ), Clock),
    trie_new(Memo),
    findall(To-way(From, Turns, Mask),
            ( member(walk(_, From, To, Turns, Tolls), Walks), mask(Bits, Tolls, Mask) ),
            Ways),
    keysort(Ways, Sorted),
    group_pairs_by_key(Sorted, Groups),
    forall(member(To-Entrances, Groups), trie_insert(Memo, into(To), Entrances)),
    make_tours([ bits(Pairs), tolls(TollMask), granted(Granted), free(Free), errands(Paid),
                 clock(Clock), memo(Memo)
               | Fields
               ],
               Tours).

masked(Bits, errand(_, Room, Turns, Facts, Gained), errand(Room, Turns, Needs, Gives)) :-
    maplist(mask(Bits), [Facts, Gained], [Needs, Gives]).

mask(Bits, Facts, Mask) :-
    foldl(add_bit(Bits), Facts, 0, Mask).

add_bit(Bits, Fact, Mask0, Mask) :-
    ( get_assoc(Fact, Bits, Bit) -> Mask is Mask0 \/ Bit ; Mask = Mask0 ).

mentions(Fact, Literal) :-
    fact_need(Fact, Need),
    member(Literal, Need).

%!  tour_length(+Tours, +State, -Turns:integer) is semidet.
%
%   The errands left in State take Turns. Fails if they cannot be done.

tour_length(Tours, State0, Turns) :-
    tours_kind(Tours, Kind),
    tours_world(Tours, World),
    settled(Kind, World, State0, State),
    situation(Tours, State, Mask, Strays),
    state_room(State, Room),
    tour(Tours, Mask, Strays, Room, AtOnce),
    tours_clock(Tours, Clock),
    state_turn(State, Turn),
    foldl(after_waiting(Tours, Strays, Room, Turn), Clock, Mask-AtOnce, _-Turns),
    endless(Endless),
    Turns < Endless.

% A guide adds the wait, so that the errands are not put off until it is over.
after_waiting(Tours, Strays, Room, Now, Turn-Bit, Mask0-Best0, Mask-Best) :-
    Mask is Mask0 \/ Bit,
    tour(Tours, Mask, Strays, Room, Turns),
    Wait is max(0, Turn - Now),
    ( tours_kind(Tours, guide) -> Total = Wait + Turns ; Total = max(Wait, Turns) ),
    Best is min(Best0, Total).

% Strays are errands to fetch what has been put down since the root. A bound
% counts such an item as being wherever it is wanted.
situation(Tours, State, Mask, Strays) :-
    state_places(State, Places),
    state_open(State, Open),
    state_marks(State, Marks),
    state_inside(State, Inside),
    ( tours_clock(Tours, []) -> Turn = any ; state_turn(State, Turn) ),
    tours_memo(Tours, Memo),
    Key = situation(Places, Open, Marks, Inside, Turn),
    (   trie_lookup(Memo, Key, Known)
    ->  Known = Mask-Strays
    ;   tours_granted(Tours, Granted),
        bits_where(Tours, may_hold(Tours, State), Granted, Mask),
        findall(Stray, stray(Tours, State, Mask, Stray), Strays),
        trie_insert(Memo, Key, Mask-Strays)
    ).

bits_where(Tours, Test, Mask0, Mask) :-
    tours_bits(Tours, Pairs),
    findall(Bit, ( member(Fact-Bit, Pairs), once(call(Test, Fact)) ), Bits),
    foldl(union, Bits, Mask0, Mask).

union(Bit, Mask0, Mask) :-
    Mask is Mask0 \/ Bit.

% The memo is shared by all turns and all rooms of the Warden, unless Clock says otherwise.
may_hold(Tours, State, Fact) :-
    tours_world(Tours, World),
    fact_need(Fact, Need),
    (   need_met(World, State, Need)
    ;   memberchk(room(warden) = _, Need)
    ;   memberchk(turn < _, Need),
        tours_clock(Tours, [])
    ;   member(place(Item) = _, Need),
        moved(Tours, State, Item, Place),
        \+ ( tours_kind(Tours, guide), Place = in(Room), is_a(World, room, Room) )
    ).

moved(Tours, State, Item, Place) :-
    tours_world(Tours, World),
    tours_root(Tours, Root),
    item_place(World, State, Item, Place),
    compound(Place),
    \+ item_place(World, Root, Item, Place).

stray(Tours, State, Mask, errand(Room, 1, 0, Gives)) :-
    tours_kind(Tours, guide),
    tours_world(Tours, World),
    is_a(World, item, Item),
    moved(Tours, State, Item, in(Room)),
    bits_where(Tours, is_about(place(Item) = carried), 0, Gives),
    Gives /\ \Mask =\= 0.

is_about(Literal, Fact) :-
    mentions(Fact, Literal).

tour(Tours, Mask0, Strays, Room, Turns) :-
    tours_memo(Tours, Memo),
    Key = tour(Strays, Mask0, Room),
    (   trie_lookup(Memo, Key, Known)
    ->  Turns = Known
    ;   tours_free(Tours, Free),
        freely(Free, Mask0, Mask),
        (   Mask /\ 1 =:= 1
        ->  Turns = 0
        ;   findall(Choice, choice(Tours, Mask, Strays, Room, Choice), Found),
            keysort(Found, Choices),
            endless(Endless),
            (   tours_orders(Tours, nearest),
                Choices = [Nearest|_]
            ->  cheaper(Tours, Nearest, Endless, Turns)
            ;   foldl(cheaper(Tours), Choices, Endless, Turns)
            )
        ),
        trie_insert(Memo, Key, Turns)
    ).

freely(Free, Mask0, Mask) :-
    (   member(errand(_, _, Needs, Gives), Free),
        Gives /\ \Mask0 =\= 0,
        Needs /\ \Mask0 =:= 0
    ->  Mask1 is Mask0 \/ Gives,
        freely(Free, Mask1, Mask)
    ;   Mask = Mask0
    ).

choice(Tours, Mask, Strays0, Room, Cost-next(After, Strays, Target)) :-
    (   select(Errand, Strays0, Strays)
    ;   tours_errands(Tours, Errands),
        member(Errand, Errands),
        Strays = Strays0
    ),
    Errand = errand(Where, Turns, Needs, Gives),
    Gives /\ \Mask =\= 0,
    Needs /\ \Mask =:= 0,
    (   Where == anywhere
    ->  Target-Steps = Room-0
    ;   Target = Where,
        distance(Tours, Mask, Room, Target, Steps)
    ),
    Cost is Steps + Turns,
    After is Mask \/ Gives.

cheaper(Tours, Cost-next(Mask, Strays, Room), Best0, Best) :-
    (   Cost < Best0
    ->  tour(Tours, Mask, Strays, Room, Rest),
        Best is min(Best0, Cost + Rest)
    ;   Best = Best0
    ).

% One search backward from Target measures the way from every room. It is marked
% as done only at its end, since affordable/1 may cut it short.
distance(Tours, Mask, From, Target, Steps) :-
    tours_memo(Tours, Memo),
    tours_tolls(Tours, Tolls),
    Paid is Mask /\ Tolls,
    (   trie_lookup(Memo, steps(Paid, Target), Table)
    ->  true
    ;   trie_new(Table),
        flood([Target], [], 0, Memo, Paid, Table),
        trie_insert(Memo, steps(Paid, Target), Table)
    ),
    trie_lookup(Table, From, Steps).

flood([], Later, Steps, Memo, Paid, Table) :-
    (   Later == []
    ->  true
    ;   More is Steps + 1,
        flood(Later, [], More, Memo, Paid, Table)
    ).
flood([Room|Now0], Later0, Steps, Memo, Paid, Table) :-
    (   \+ trie_lookup(Table, Room, _),
        trie_insert(Table, Room, Steps),
        trie_lookup(Memo, into(Room), Ways)
    ->  entrances(Ways, Paid, Now0, Now, Later0, Later)
    ;   Now-Later = Now0-Later0
    ),
    flood(Now, Later, Steps, Memo, Paid, Table).

entrances([], _, Now, Now, Later, Later).
entrances([way(From, Turns, Tolls)|Ways], Paid, Now0, Now, Later0, Later) :-
    (   Tolls /\ \Paid =\= 0
    ->  entrances(Ways, Paid, Now0, Now, Later0, Later)
    ;   Turns =:= 0
    ->  entrances(Ways, Paid, [From|Now0], Now, Later0, Later)
    ;   entrances(Ways, Paid, Now0, Now, [From|Later0], Later)
    ).
