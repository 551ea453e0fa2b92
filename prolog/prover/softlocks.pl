:- module(prover_softlocks,
          [ find_traps/4,               % +World, +Limits, -Traps, -Complete
            is_winless/3                % +World, +Limits, +State
          ]).
:- use_module(library(apply), [foldl/4, include/3]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- use_module(library(ordsets), [ord_memberchk/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module(library(record)).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module(moves, [asks_for/3, decisive_items/2, useful_outcomes/3]).
:- use_module('../rulebook/light', [is_lit/2]).
:- use_module('../rulebook', [possible_action/3]).
:- use_module('../model/routes', [reachable/3, route/4]).
:- use_module('../model/state').
:- use_module('../model/table', [world_exit/5, world_list/3, world_value/3]).
:- use_module('../rules', [chamber_result/6, player_step/5]).

/** <module> Positions that cannot be won even with no Warden and no clock

The real rules are played out in full, with those two taken away. Three things
keep the graph small:

  - Rooms joined by open two-way passages are one _zone_, so walking is not a
    move. A room that an ending names is a zone of its own.
  - A door that can be unlocked is unlocked at once, since that loses nothing.
  - An item is dropped only if carrying it can spoil a win, or to see what
    comes of losing it: in the dark, or above a one-way passage.

Limits is limits(Budget, Deadline): so many nodes, and until that time.
*/

:- record graph(world, items, burdens, outcomes, named, limits, store).

%!  find_traps(+World, +Limits, -Traps:list, -Complete:boolean) is det.
%
%   Traps are trap(State, Moves), nearest first: State can be won, and after
%   Moves it cannot. Traps is `[opening]` if nothing can ever be won.

find_traps(World, Limits, Traps, Complete) :-
    opening_state(World, State),
    explored(World, Limits, State, Graph, Root, Complete),
    (   is_live(Graph, Root)
    ->  graph_store(Graph, Store),
        findall(Cause-(From-trap(Before, Moves)),
                ( trie_gen(Store, edge(To, From, Cause)),
                  \+ is_live(Graph, To),
                  is_live(Graph, From),
                  Cause = Room-Moves,
                  \+ drop_is_blameless(Graph, From, Cause),
                  trie_lookup(Store, state(From), Node),
                  set_room_of_state(Room, Node, Before)
                ),
                Found),
        msort(Found, Sorted),
        sort(1, @<, Sorted, OneACause),
        pairs_values(OneACause, Numbered),
        keysort(Numbered, NearestFirst),
        pairs_values(NearestFirst, Traps)
    ;   Traps = [opening]
    ).

% The step is a trap whatever is carried, and is reported once, without the drop.
drop_is_blameless(Graph, From, Room-[drop(_), Step]) :-
    graph_store(Graph, Store),
    trie_lookup(Store, leads(From, Room-[Step]), To),
    \+ is_live(Graph, To).

%!  is_winless(+World, +Limits, +State) is semidet.
%
%   State is shown, within Limits, to have no win left.

is_winless(World, Limits, State) :-
    explored(World, Limits, State, Graph, Root, _),
    \+ is_live(Graph, Root).

% Nodes are numbered from 1. Node 0 stands for every win, and for the unexplored.
explored(World, Limits, State, Graph, 1, Complete) :-
    new_graph(World, Limits, Graph),
    number_node(Graph, State, _, 0, Count),
    explore(Graph, 1, Count, Complete),
    enliven(Graph, [0]).

new_graph(World, Limits, Graph) :-
    decisive_items(World, Items),
    useful_outcomes(World, none, Outcomes),
    world_list(World, written_endings, Endings),
    findall(Verdict-Truth-Condition,
            ( member(ending(_, Verdict, Conditions), Endings),
              asks_for(Conditions, Truth, Condition)
            ),
            Asked),
    findall(Condition, member(_-_-Condition, Asked), Named),
    findall(Item,
            ( member(Spoils, [win-false, loss-true]), member(Spoils-carrying(Item), Asked) ),
            Burdens),
    trie_new(Store),
    make_graph([ world(World), items(Items), burdens(Burdens), outcomes(Outcomes), named(Named),
                 limits(Limits), store(Store)
               ],
               Graph).

explore(Graph, Next, Count0, Complete) :-
    graph_store(Graph, Store),
    graph_limits(Graph, limits(Budget, Deadline)),
    get_time(Now),
    (   Next > Count0
    ->  Complete = true
    ;   ( Next > Budget ; Now > Deadline )
    ->  forall(between(Next, Count0, Node), trie_insert(Store, edge(0, Node, unexplored), true)),
        Complete = false
    ;   trie_lookup(Store, state(Next), State),
        causes(Graph, State, Causes),
        foldl(follow(Graph, Next, State), Causes, Count0, Count),
        Following is Next + 1,
        explore(Graph, Following, Count, Complete)
    ).

follow(Graph, From, State0, Room-Moves, Count0, Count) :-
    graph_world(Graph, World),
    graph_store(Graph, Store),
    set_room_of_state(Room, State0, State1),
    (   foldl(play(World), Moves, State1, State),
        (   state_ending(State, none)
        ->  number_node(Graph, State, To, Count0, Count)
        ;   state_ending(State, Ending),
            world_value(World, ending(Ending), ending(win, _)),
            To-Count = 0-Count0
        )
    ->  trie_insert(Store, edge(To, From, Room-Moves), true),
        ( Moves = [go(_)] -> trie_insert(Store, leads(From, Room-Moves), To) ; true )
    ;   Count = Count0
    ).

play(World, Move, State0, State) :-
    (   Move = solve(Chamber, Outcome)
    ->  chamber_result(World, Chamber, Outcome, State0, State, _)
    ;   Move = enter(_)
    ->  State = State0
    ;   player_step(World, Move, State0, State, _)
    ).

number_node(Graph, State, Number, Count0, Count) :-
    graph_store(Graph, Store),
    node(Graph, State, Node),
    variant_sha1(Node, Digest),
    (   trie_lookup(Store, number(Digest), Known)
    ->  Number-Count = Known-Count0
    ;   Count is Count0 + 1,
        Number = Count,
        trie_insert(Store, number(Digest), Number),
        trie_insert(Store, state(Number), Node)
    ).

% The player is slightly hurt, and so is free to use up a remedy.
node(Graph, State0, Node) :-
    graph_world(Graph, World),
    items_at(World, State0, warden, Keys),
    foldl(let_fall(World), Keys, State0, State),
    state_places(State, AllPlaces),
    include(is_decisive(Graph), AllPlaces, Places),
    state_open(State, Open),
    state_marks(State, Marks),
    state_room(State, Here),
    zone(Graph, State, Here, Room),
    world_value(World, health, Full),
    Health is max(1, Full - 1),
    make_state([room(Room), health(Health), places(Places), open(Open), marks(Marks)], Node).

let_fall(World, Key, State0, State) :-
    warden_room(State0, Room),
    put(place(Key), in(Room), World, State0, State).

is_decisive(Graph, Item-_) :-
    graph_items(Graph, Items),
    ord_memberchk(Item, Items).

% A zone goes by the name of its first room.
zone(Graph, State, Room, Zone) :-
    graph_store(Graph, Store),
    state_open(State, Open),
    (   trie_lookup(Store, zone(Open, Room), Known)
    ->  Zone = Known
    ;   reachable(within_zone(Graph, State), Room, Reached),
        sort(Reached, Rooms),
        Rooms = [First|_],
        forall(member(Each, Rooms), trie_insert(Store, zone(Open, Each), First)),
        findall(Site, ( member(Site, Rooms), once(is_site(Graph, State, First, Site)) ), Sites),
        graph_world(Graph, World),
        findall(Dark, limit(1, ( member(Dark, Rooms), world_value(World, dark(Dark), _) )), Darks),
        trie_insert(Store, sites(Open, First), Darks-Sites),
        Zone = First
    ).

within_zone(Graph, State, Room, Direction, To) :-
    graph_world(Graph, World),
    graph_named(Graph, Named),
    \+ memberchk(in(Room), Named),
    open_exit(World, State, Room, Direction, To),
    \+ memberchk(in(To), Named),
    once(world_exit(World, To, _, Room, _)).

% The few rooms of a large zone in which there may be anything to do.
is_site(Graph, State, Zone, Room) :-
    graph_world(Graph, World),
    (   Room == Zone
    ;   world_value(World, items(Room), _)
    ;   world_value(World, ritual, ritual(Room, _))
    ;   world_value(World, fixtures(Room), Fixtures),
        member(Fixture, Fixtures),
        \+ world_value(World, kind(Fixture), scenery)
    ;   graph_store(Graph, Store),
        state_open(State, Open),
        world_exit(World, Room, _, To, Barrier),
        \+ ( Barrier == none, trie_lookup(Store, zone(Open, To), Zone) )
    ).

causes(Graph, State, Causes) :-
    findall(Room-Moves, cause(Graph, State, Room, Moves), Found),
    sort(Found, All),
    graph_named(Graph, Named),
    (   member(Room-[unlock(Door)], All),
        \+ memberchk(open(Door), Named)
    ->  Causes = [Room-[unlock(Door)]]
    ;   Causes = All
    ).

cause(Graph, Node, Room, Moves) :-
    graph_world(Graph, World),
    graph_store(Graph, Store),
    state_room(Node, Zone),
    state_open(Node, Open),
    state_places(Node, Places),
    trie_lookup(Store, sites(Open, Zone), Darks-Sites),
    findall(At, ( member(_-in(At), Places), zone(Graph, Node, At, Zone) ), Littered),
    append([Darks, Littered, Sites], Unsorted),
    sort(Unsorted, Rooms),
    member(Room, Rooms),
    set_room_of_state(Room, Node, State),
    possible_action(World, State, Action),
    moves(Action, Graph, State, Zone-Darks, Moves).

moves(go(Direction), Graph, State, Zone-_, Moves) :-
    graph_world(Graph, World),
    state_room(State, Room),
    once(world_exit(World, Room, Direction, To, _)),
    \+ zone(Graph, State, To, Zone),
    (   Moves = [go(Direction)]
    ;   \+ world_exit(World, To, _, Room, _),
        \+ route(open_exit(World, State), To, Room, _),
        first_loss(State, Item),
        Moves = [drop(Item), go(Direction)]
    ).
moves(take(Item), Graph, _, _, [take(Item)]) :-
    is_decisive(Graph, Item-_).
moves(drop(Item), Graph, State, Zone-Darks, [drop(Item)]) :-
    graph_world(Graph, World),
    graph_burdens(Graph, Burdens),
    state_room(State, Room),
    once((   Room == Zone, memberchk(Item, Burdens)
         ;   Darks == [Room], \+ is_lit(World, State), first_loss(State, Item)
         )).
moves(use(Item), _, State, Zone-_, [use(Item)]) :-
    state_room(State, Zone).
moves(lock(Door), Graph, _, _, [lock(Door)]) :-
    graph_named(Graph, Named),
    memberchk(open(Door), Named).
moves(enter(Chamber), Graph, _, _, [enter(Chamber), solve(Chamber, Outcome)]) :-
    graph_outcomes(Graph, Outcomes),
    member(Chamber-Outcome, Outcomes).
moves(unlock(Door), _, _, _, [unlock(Door)]).
moves(pull(Lever), _, _, _, [pull(Lever)]).
moves(perform_ritual, _, _, _, [perform_ritual]).
moves(wait, _, State, Zone-_, [wait]) :-
    state_room(State, Zone).

first_loss(State, Item) :-
    state_places(State, Places),
    \+ memberchk(_-in(_), Places),
    carried(State, Item).

enliven(_, []).
enliven(Graph, [Node|Nodes]) :-
    graph_store(Graph, Store),
    (   trie_insert(Store, live(Node), true)
    ->  findall(From, trie_gen(Store, edge(Node, From, _)), Froms),
        append(Froms, Nodes, Pending)
    ;   Pending = Nodes
    ),
    enliven(Graph, Pending).

is_live(Graph, Node) :-
    graph_store(Graph, Store),
    trie_lookup(Store, live(Node), _).
