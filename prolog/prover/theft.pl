:- module(theft,
          [ theft/3                     % +World, +Loot, -Commands
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(heaps), [add_to_heap/4, empty_heap/1, get_from_heap/4]).
:- use_module(library(lists), [member/2, reverse/2]).
:- use_module(library(nb_set), [add_nb_set/3, empty_nb_set/1]).
:- use_module('../model/logic', [plain_test/3]).
:- use_module('../model/ripples', [ripple/4]).
:- use_module('../model/state').
:- use_module('../model/table', [world_exit/5, world_list/3, world_value/3]).
:- use_module('../pyperplan_runner', [planner_for/4]).
:- use_module('../rulebook', [possible_action/3]).
:- use_module('../rules', [player_step/5, warden_step/5]).
:- use_module('../warden/mind', [make_mind/2, mind_trouble/2, think/7]).

/** <module> The quick search that vouches for a hunt's dungeon

Best first, for a way out with some treasures. It plays against the
default Warden and counts turns, not seconds, so its verdict depends on neither
a player's options nor the machine. It proves a win, and never the lack of one.
*/

turns_a_step(8).                        % its budget, for each step of the shortest theft

%!  theft(+World, +Loot:list, -Commands:list) is semidet.
%
%   Commands have been played in World, and won by taking Loot in its order.
%
%   @throws echoes_error(input, Message) if the planner fails.

theft(World, Loot, Commands) :-
    legs(World, Loot, Legs),
    planner_for(World, none, none, Planner),
    opening_state(World, State),
    make_mind([], Mind),
    state_room(State, Room),
    steps_left(Legs, State, Room, Steps),
    turns_a_step(Each),
    Budget is Each * Steps,
    empty_nb_set(Seen),
    empty_heap(Empty),
    Task = task(World, Planner, Legs, Seen),
    add_choices(Task, node(State, Mind, []), Empty, Open),
    search(Budget, Task, Open, Backwards),
    reverse(Backwards, Commands).

% A leg is leg(Item, Near, Later): how far each room is from its end, and the steps after it.
legs(World, Loot, Legs) :-
    reverse(Loot, LastFirst),
    world_list(World, endings, [ending(_, _, Conditions)|_]),
    once(plain_test(Conditions, true, room(player) = WayOut)),
    ripple(next_room(World), WayOut, 100, Near),
    foldl(leg_before(World), LastFirst, [leg(none, Near, 0)], Legs).

leg_before(World, Item, Legs, [leg(Item, Near, Later)|Legs]) :-
    world_value(World, home(Item), in(Room)),
    ripple(next_room(World), Room, 100, Near),
    Legs = [leg(_, Onward, Then)|_],
    memberchk(at(Room, Steps, _), Onward),
    Later is 1 + Steps + Then.

next_room(World, Room, Direction, Next, 1) :-
    world_exit(World, Room, Direction, Next, _).

steps_left(Legs, State, Room, Steps) :-
    once(( member(leg(Item, Near, Later), Legs), \+ carried(State, Item) )),
    memberchk(at(Room, Far, _), Near),
    Steps is Far + Later.

% A turn is dear, so a command is rated before it is played.
search(Budget, Task, Open0, Commands) :-
    Budget > 0,
    get_from_heap(Open0, _, Command-Node0, Open1),
    played(Task, Command, Node0, Node),
    Node = node(State, _, Past),
    Task = task(World, _, _, _),
    (   state_ending(State, Ending),
        world_value(World, ending(Ending), ending(win, _))
    ->  Commands = Past
    ;   add_choices(Task, Node, Open1, Open),
        Left is Budget - 1,
        search(Left, Task, Open, Commands)
    ).

played(task(World, Planner, _, _), Command, node(State0, Mind0, Past),
       node(State, Mind, [Command|Past])) :-
    player_step(World, Command, State0, State1, _),
    think(World, Planner, State1, Mind0, Mind, Answer, _),
    (   mind_trouble(Mind, fault(_, Cause))
    ->  string_concat("the Hunt needs the planner: ", Cause, Message),
        throw(echoes_error(input, Message))
    ;   warden_step(World, Answer, State1, State, _)
    ).

% Positions that look alike are taken for one, or the search would try every way to dawdle.
add_choices(task(World, _, Legs, Seen), Node, Open0, Open) :-
    Node = node(State, _, _),
    state_room(State, Room),
    warden_room(State, Lair),
    state_health(State, Health),
    state_open(State, Barriers),
    state_marks(State, Marks),
    state_turn(State, Turn),
    Spell is Turn // 3,
    (   state_ending(State, none),
        add_nb_set(like(Room, Lair, Health, Barriers, Marks, Spell), Seen, true)
    ->  findall(Cost-Command,
                ( possible_action(World, State, Command),
                  outlook(Command, World-Legs, State, There, Ado),
                  steps_left(Legs, State, There, Steps),
                  ( There == Lair -> Blow = 20 ; Blow = 0 ),
                  Cost is 4 * Steps + Ado + Blow + Turn // 2 - Health // 5
                ),
                Choices),
        foldl(add_choice(Node), Choices, Open0, Open)
    ;   Open = Open0
    ).

add_choice(Node, Cost-Command, Open0, Open) :-
    add_to_heap(Open0, Cost, Command-Node, Open).

% A command worth trying leaves the player in Room. Of equals, the least Ado goes first.
outlook(Command, World-Legs, State, Room, Ado) :-
    state_room(State, Here),
    (   memberchk(Command-Ado, [sneak(Direction)-0, go(Direction)-1])
    ->  world_exit(World, Here, Direction, Room, _)
    ;   Command = take(Item)
    ->  memberchk(leg(Item, _, _), Legs),
        Room-Ado = Here-(-5)
    ;   memberchk(Command-Ado, [open(_)-(-1), hide-0, wait-1]),
        Room = Here
    ).
