:- module(prover_softlocks,
          [ new_survey/2,               % +Manual, -Survey
            find_traps/4,               % +Survey, +Limits, -Traps, -Complete
            warden_spoils/2,            % +Survey, -Variables
            is_winless/3                % +Survey, +Limits, +State
          ]).
:- use_module(library(apply), [foldl/4, include/3]).
:- use_module(library(lists), [last/2, member/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module(library(record)).
:- use_module(deeds, [achiever/3, new_manual/4, schema/2, timed_turns/2]).
:- use_module(errands, [handy_needs/3, walks/2]).
:- use_module(moves, [lets_go/1, player_half/4]).
:- use_module(needs, [needs_met/3, sorted/3]).
:- use_module(stakes).
:- use_module(zones).
:- use_module('../model/book').
:- use_module('../model/state').
:- use_module('../model/table', [world_member/3, world_value/3]).
:- use_module('../support/cells', [put_cell/3]).

/** <module> Positions that cannot be won even with no Warden and no clock

The real rules are played out, with those two taken away: a timed event comes
when the player chooses to wait for it. Four things keep the graph small:

  - Walking within a zone (zones.pl) is not a move.
  - Nor is a deed that changes nothing at stake (stakes.pl).
  - A way that can be opened on the spot is opened at once, unless what opens it
    can be used up.
  - An item is let go only if that helps, or to see what comes of losing it: where
    it cannot be taken again, or before a step that cannot be retraced.

Limits is limits(Budget, Deadline): so many nodes, and until that time.
*/

:- record survey(world, map, stakes, needed, handy, turns, graph, exposed).

%!  new_survey(+Manual, -Survey) is det.
%
%   Survey is what is worked out once for the world of an exact Manual.

new_survey(Exact, survey(World, Map, Stakes, Needed, Handy, Turns, Graph, Exposed)) :-
    arg(1, Exact, World),
    findall(Schema, ( schema(World, Schema), \+ arg(1, Schema, warden) ), Schemas),
    findall(Seed, seed(World, Seed), Seeds),
    opening_state(World, Opening),
    new_manual(World, near(Opening), Schemas, Near),
    stakes(Exact, Seeds, ToWin),
    findall(Variable-Deed, spoiler(Exact, ToWin, Variable, Deed), Spoilers),
    sorted(Variable, member(Variable-deed(warden, _, _, _, _), Spoilers), Exposed),
    include(is_blunder, Spoilers, Blunders),
    findall(Seed, ( member(Blunder, Blunders), leads_up_to(World, Blunder, Seed) ), All, Seeds),
    stakes(Exact, All, Stakes),
    stakes(Near, Seeds, Needed),
    walks(Near, Walks),
    handy_needs(Near, Walks, Pairs),
    findall(Variable, ( member(Need-_, Pairs), is_safe(Exact, Stakes, Blunders, Need, Variable) ), Handy),
    timed_turns(World, Turns),
    new_map(World, Schemas, Map),
    trie_new(Graph),
    forall(member(Key, [count, explored, live(0)]), trie_insert(Graph, Key, 0)).

% What leads up to a blunder is at stake too, or it would never be made.
is_blunder(_-deed(Who, Action, _, _, Effects)) :-
    Who \== warden,
    \+ is_drop(Action, Effects).

% A Warden can see to it that the player is hurt: see grazed/3.
leads_up_to(World, _-deed(_, _, _, Needs, _), Seed) :-
    member(Need, Needs),
    \+ ( Need = [health < Full], world_value(World, health, Full), world_value(World, warden, _) ),
    needs_want([Need], Seed).

is_drop(Action, Effects) :-
    Action \= own(_),
    lets_go(Effects).

is_safe(Manual, Stakes, Blunders, Need, Variable) :-
    Need = [Variable = _],
    findall(Want, at_stake(Stakes, Variable, Want), [Need]),
    \+ ( achiever(Manual, Need, deed(player, _, _, Needs, _)),
         needs_want(Needs, Means-_),
         Means \== Variable,
         memberchk(Means-_, Blunders)
       ).

%!  warden_spoils(+Survey, -Variables:ordset) is det.
%
%   The Warden, which the graph leaves out, could change Variables for the worse.

warden_spoils(Survey, Variables) :-
    survey_exposed(Survey, Variables).

seed(World, Seed) :-
    (   world_member(World, endings, ending(_, Verdict, Plain)),
        ( Verdict == win -> Condition = Plain ; Condition = not(Plain) )
    ;   world_member(World, events, when(Plain, _, _)),
        member(Condition, [Plain, not(Plain)])
    ),
    condition_seed(World, Condition, Seed).

%!  find_traps(+Survey, +Limits, -Traps:list, -Complete:boolean) is det.
%
%   Traps are trap(State, Moves), nearest first: State can be won, and after
%   Moves it cannot. Traps is `[opening]` if nothing can ever be won.

find_traps(Survey, Limits, Traps, Complete) :-
    survey_world(Survey, World),
    opening_state(World, State),
    number_node(Survey, State, Root),
    explore(Survey, Limits, none, Complete),
    survey_graph(Survey, Graph),
    give_up(Graph),
    (   is_live(Graph, Root)
    ->  findall(Cause-(From-trap(Before, Moves)),
                ( trie_gen(Graph, edge(To, From, Step)),
                  \+ is_live(Graph, To),
                  is_live(Graph, From),
                  \+ loss_is_blameless(Graph, From, Step),
                  trie_lookup(Graph, state(From), Node),
                  approach(Step, Node, Before, Moves),
                  ( Step = late(Turn, _)-_ -> Cause = Turn ; Cause = Step )
                ),
                Found),
        msort(Found, Sorted),
        sort(1, @<, Sorted, OneACause),
        pairs_values(OneACause, Numbered),
        keysort(Numbered, NearestFirst),
        pairs_values(NearestFirst, Traps)
    ;   Traps = [opening]
    ).

% The step is a trap whatever is carried, and is reported once, without the loss.
loss_is_blameless(Graph, From, Room-[_, Step]) :-
    trie_lookup(Graph, leads(From, Room-[Step]), To),
    \+ is_live(Graph, To).

%!  is_winless(+Survey, +Limits, +State) is semidet.
%
%   State is shown, within Limits, to have no win left.

is_winless(Survey, Limits, State) :-
    number_node(Survey, State, Root),
    explore(Survey, Limits, Root, Complete),
    Complete == true,
    survey_graph(Survey, Graph),
    \+ is_live(Graph, Root).

% The graph grows with each question, until the node Enough is known to be live.
% Nodes are numbered from 1, and 0 is every win.
explore(Survey, limits(Budget, Deadline), Enough, Complete) :-
    survey_graph(Survey, Graph),
    trie_lookup(Graph, count, Count),
    trie_lookup(Graph, explored, Done),
    get_time(Now),
    (   Done =:= Count
    ->  Complete = true
    ;   ( Budget =< 0 ; Now > Deadline ; is_live(Graph, Enough) )
    ->  Complete = false
    ;   Next is Done + 1,
        put_cell(Graph, explored, Next),
        trie_lookup(Graph, state(Next), State),
        steps(Survey, State, Steps),
        forall(member(Step, Steps), ignore(follow(Survey, Next, State, Step))),
        Left is Budget - 1,
        explore(Survey, limits(Left, Deadline), Enough, Complete)
    ).

% What is left unexplored has the benefit of the doubt.
give_up(Graph) :-
    trie_lookup(Graph, count, Count),
    trie_lookup(Graph, explored, Done),
    findall(Node, ( between(Done, Count, Node), Node > Done ), Unexplored),
    enliven(Unexplored, Graph),
    put_cell(Graph, explored, Count).

follow(Survey, From, Node, Step) :-
    survey_world(Survey, World),
    survey_graph(Survey, Graph),
    approach(Step, Node, Before, Moves),
    foldl(play(Survey), Moves, Before, State),
    state_ending(State, Ending),
    (   Ending == none
    ->  number_node(Survey, State, To)
    ;   world_value(World, ending(Ending), ending(win, _)),
        To = 0
    ),
    trie_insert(Graph, edge(To, From, Step), true),
    trie_insert(Graph, leads(From, Step), To),
    ( is_live(Graph, To) -> enliven([From], Graph) ; true ).

approach(Where-Moves, Node, State, Moves) :-
    (   Where = late(Turn, Room)
    ->  Eve is Turn - 1,
        set_turn_of_state(Eve, Node, Late)
    ;   Room-Late = Where-Node
    ),
    set_room_of_state(Room, Late, State).

% Unless health is at stake, the player is as well as can be, or just hurt enough
% to use up a remedy.
play(Survey, Move, State0, State) :-
    survey_world(Survey, World),
    (   state_ending(State0, none)
    ->  once(( ( State1 = State0 ; grazed(Survey, State0, State1) ),
               player_half(World, Move, State1, State)
             ))
    ;   State = State0
    ).

grazed(Survey, State0, State) :-
    (   counts_health(Survey)
    ->  State = State0
    ;   state_health(State0, Full),
        Health is max(1, Full - 1),
        set_health_of_state(Health, State0, State)
    ).

counts_health(Survey) :-
    survey_stakes(Survey, Stakes),
    \+ \+ at_stake(Stakes, health, _).

number_node(Survey, State, Number) :-
    survey_graph(Survey, Graph),
    node(Survey, State, Node),
    variant_sha1(Node, Digest),
    (   trie_lookup(Graph, number(Digest), Known)
    ->  Number = Known
    ;   trie_lookup(Graph, count, Count),
        Number is Count + 1,
        put_cell(Graph, count, Number),
        trie_insert(Graph, number(Digest), Number),
        trie_insert(Graph, state(Number), Node)
    ).

node(Survey, State0, Node) :-
    Survey = survey(World, Map, Stakes, _, _, Turns, _, _),
    items_at(World, State0, warden, Held),
    foldl(let_fall(World), Held, State0, State),
    state_places(State, AllPlaces),
    include(is_at_stake(Stakes), AllPlaces, Places),
    state_open(State, Open),
    state_marks(State, Marks),
    state_inside(State, Inside),
    state_turn(State, Now),
    include(>=(Now), [0|Turns], Past),
    last(Past, Turn),
    ( counts_health(Survey) -> state_health(State, Health) ; world_value(World, health, Health) ),
    make_state([ room(Room), health(Health), places(Places), open(Open), marks(Marks),
                 inside(Inside), turn(Turn)
               ],
               Node),
    state_room(State, Here),
    ( Inside == none -> zones(Map, State, Zones), zone(Zones, Here, Room) ; Room = Here ).

let_fall(World, Item, State0, State) :-
    warden_room(State0, Room),
    put(place(Item), in(Room), World, State0, State).

is_at_stake(Stakes, Item-_) :-
    \+ \+ at_stake(Stakes, place(Item), _).


                /*******************************
                *       WHAT IS WORTH TRYING   *
                *******************************/

% A step is Room-Moves, or late(Turn, Room)-Moves on the eve of a timed Turn.
steps(Survey, Node, Steps) :-
    Survey = survey(World, Map, _, _, Handy, Turns, _, _),
    state_inside(Node, Chamber),
    state_room(Node, Zone),
    (   Chamber \== none
    ->  findall(Zone-[Move],
                ( Move = leave ; Move = solve(Chamber, _), schema(World, schema(chamber, Move, _, _)) ),
                Steps)
    ;   zones(Map, Node, Zones),
        grazed(Survey, Node, State),
        findall(Room-Deed, offer(Map, Zones, State, Room, Deed), Offers),
        (   member(Room-deed(Action, _, [Variable := Value]), Offers),
            memberchk(Variable, Handy),
            survey_stakes(Survey, Stakes),
            helps(Stakes, World, Node, [Variable := Value])
        ->  Steps = [Room-[Action]]
        ;   findall(Key-Step, ( member(Offer, Offers), step(Survey, Zones, Node, Offers, Offer, Key, Step) ),
                    Keyed),
            sort(1, @<, Keyed, Distinct),
            pairs_values(Distinct, AtOnce),
            findall(Late, late(Turns, Node, AtOnce, Late), Steps, AtOnce)
        )
    ).

late(Turns, Node, Steps, late(Turn, Room)-[Move]) :-
    state_turn(Node, Now),
    once(( member(Turn, Turns), Turn > Now )),
    member(Room-[Move], Steps).

% Of the steps with one Key, only the first is tried.
step(Survey, Zones, Node, Offers, Room-deed(Action, _, Effects), Key, Step) :-
    Survey = survey(World, _, Stakes, Needed, Handy, _, _, _),
    state_room(Node, Zone),
    (   Effects == []
    ->  Key-Step = idle-(Room-[Action])
    ;   Effects = [room(player) := To],
        zone(Zones, To, Zone)
    ->  \+ memberchk(_-deed(_, _, []), Offers),
        Key-Step = idle-(Room-[Action])
    ;   memberchk(room(player) := To, Effects)
    ->  (   Step = Room-[Action]
        ;   has_lost_nothing(Node),
            \+ leads_back(Zones, To, Room),
            member(Room-deed(Loss, _, Lost), Offers),
            is_drop(Loss, Lost),
            harms(Stakes, World, Node, Lost),
            Step = Room-[Loss, Action]
        ),
        Key = Step
    ;   is_drop(Action, Effects)
    ->  Step = Room-[Action],
        Effects = [Effect|_],
        sorted(Want, ( member(Each, Effects), gain(Needed, World, Node, Each, Want) ), Gains),
        ( Gains == [] -> has_lost_nothing(Node) ; true ),
        ( can_undo(Survey, Node, Room, Effect) -> Gains \== [], Safe = true ; Safe = false ),
        Key = lets_go(Action, Gains, Safe)
    ;   once(( helps(Stakes, World, Node, Effects) ; harms(Stakes, World, Node, Effects) ))
    ->  \+ ( Effects = [Variable := Value],
             memberchk(Variable, Handy),
             can_undo(Survey, Node, Room, Variable := Value)
           ),
        Key-Step = (Action-Effects)-(Room-[Action])
    ;   \+ memberchk(_-deed(_, _, []), Offers),
        Key-Step = idle-(Room-[Action])
    ).

has_lost_nothing(State) :-
    state_places(State, Places),
    \+ memberchk(_-in(_), Places).

can_undo(Survey, Before, Room, Variable := Value) :-
    Survey = survey(World, Map, _, _, _, _, _, _),
    value(Variable, World, Before, Old),
    put(Variable, Value, World, Before, After),
    deed_in(Map, Room, deed(_, Needs, Effects)),
    memberchk(Variable := Old, Effects),
    needs_met(World, After, Needs),
    !.

enliven([], _).
enliven([Node|Nodes], Graph) :-
    (   \+ is_live(Graph, Node)
    ->  trie_insert(Graph, live(Node), true),
        findall(From, trie_gen(Graph, edge(Node, From, _)), Pending, Nodes)
    ;   Pending = Nodes
    ),
    enliven(Pending, Graph).

is_live(Graph, Node) :-
    trie_lookup(Graph, live(Node), _).
