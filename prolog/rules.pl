:- module(rules,
          [ player_step/5,              % +World, +Command, +State0, -State, -Events
            warden_step/5,              % +World, +Answer, +State0, -State, -Events
            chamber_result/6,           % +World, +Chamber, +Outcome, +State0, -State, -Events
            world_ending/4              % +World, ?Ending, -Verdict, -Title
          ]).
:- use_module(library(lists), [member/2, min_member/2]).
:- use_module(adversary, [warden_move//4, warden_query/3, warden_room/2, warden_stunned/1]).
:- use_module('rulebook/actions', [effect//4, refusal/4]).
:- use_module('model/state').
:- use_module('chambers/visit', [outcome_effects//5, visit_step//4]).
:- use_module('model/table', [world_list/3, world_value/3]).

/** <module> The order of a turn, combat and the endings

Pure. A turn has two halves, so that whoever runs it can fetch the Warden's
answer in between:

    player_step(World, Command, State0, State1, Events1),
    warden_query(World, State1, Query),
    ...Query to Answer, by planner, cache, save or test...
    warden_step(World, Answer, State1, State, Events2)
*/

%!  player_step(+World, +Command, +State0, -State, -Events:list) is det.
%
%   The player's half. A refused Command changes nothing, and its one event
%   is refused(Reason).

player_step(World, Command, State0, State, Events) :-
    (   \+ state_inside(State0, none)
    ->  chamber_command(World, Command, State0, State, Events)
    ;   dungeon_refusal(Command, World, State0, Reason)
    ->  State = State0,
        Events = [refused(Reason)]
    ;   once(act(World, Command, State0, State, Events, []))
    ).

dungeon_refusal(_, _, State, game_over) :-
    \+ state_ending(State, none).
dungeon_refusal(Command, _, _, not_inside) :-
    memberchk(Command, [leave, reset, inside(_)]).
dungeon_refusal(Command, World, State, Reason) :-
    refusal(Command, World, State, Reason).

act(World, Action, State0, State) -->
    { state_turn(State0, Turn0),
      Turn is Turn0 + 1,
      set_turn_of_state(Turn, State0, State1),
      set_mover_of_state(warden, State1, State2)
    },
    effect(Action, World, State2, State3),
    (   { sudden_ending(World, State3, Ending) }
    ->  end(Ending, State3, State)
    ;   { State = State3 }
    ).

% A win in the Warden's own room has to outlast its blow.
sudden_ending(World, State, Ending) :-
    (   state_ending(State, none)
    ->  earned_ending(World, State, Ending, Verdict),
        \+ ( Verdict == win, with_warden(State) )
    ;   state_ending(State, Ending)
    ).

earned_ending(World, State, Ending, Verdict) :-
    world_list(World, endings, Endings),
    member(ending(Ending, Verdict, Conditions), Endings),
    all_hold(Conditions, State),
    !.

end(Ending, State0, State) -->
    { set_ending_of_state(Ending, State0, State1),
      set_mover_of_state(player, State1, State)
    },
    [ended(Ending)].

with_warden(State) :-
    state_room(State, Room),
    warden_room(State, Room).

% A finished puzzle can still be looked at and asked about.
chamber_command(World, Command, State0, State, Events) :-
    (   visit_step(Command, World, State0, State1, Events1, Events2)
    ->  (   State1 == State0
        ->  State-Events-Events2 = State0-Events1-[]
        ;   state_ending(State0, none)
        ->  Events = Events1,
            after_visit(World, State1, State, Events2, [])
        ;   State-Events = State0-[refused(game_over)]
        )
    ;   State-Events = State0-[refused(not_in_chamber)]
    ).

%!  chamber_result(+World, +Chamber, +Outcome, +State0, -State, -Events) is det.
%
%   As if the player, inside Chamber, had played it to Outcome. This lets the
%   prover cross a whole puzzle in one edge.

chamber_result(World, Chamber, Outcome, State0, State, Events) :-
    outcome_effects(World, Chamber, Outcome, State0, State1, Events, Rest),
    after_visit(World, State1, State, Rest, []).

after_visit(World, State0, State) -->
    (   { final_ending(World, State0, Ending) }
    ->  end(Ending, State0, State)
    ;   { State = State0 }
    ).

%!  warden_step(+World, +Answer, +State0, -State, -Events:list) is det.
%
%   The Warden's half: its step, its blow, and any ending. Nothing happens if
%   the player's half took no turn or ended the game.

warden_step(World, Answer, State0, State, Events) :-
    (   state_mover(State0, player)
    ->  State = State0,
        Events = []
    ;   once(respond(World, Answer, State0, State, Events, []))
    ).

respond(World, Answer, State0, State) -->
    (   { warden_query(World, State0, none) }
    ->  { State1 = State0 }
    ;   warden_move(World, Answer, State0, State1)
    ),
    strike(World, State1, State2),
    (   { final_ending(World, State2, Ending) }
    ->  end(Ending, State2, State)
    ;   { set_mover_of_state(player, State2, State) }
    ).

strike(World, State0, State) -->
    (   { warden_stunned(State0) }
    ->  recover(State0, State)
    ;   { with_warden(State0) }
    ->  { blow(World, State0, Damage, Armour),
          change_health(World, -Damage, State0, State)
        },
        [struck(Damage, Armour)]
    ;   { State = State0 }
    ).

recover(State0, State) -->
    { state_warden(State0, warden(Room, Post, Waypoint, Turns0)),
      Turns is Turns0 - 1,
      set_warden_of_state(warden(Room, Post, Waypoint, Turns), State0, State)
    },
    (   { Turns =:= 0 }
    ->  [warden(recovered)]
    ;   []
    ).

% Armour does not add up: the best piece takes the blow.
blow(World, State, Damage, Armour) :-
    world_value(World, warden, warden(_, Full)),
    findall(Less-Item,
            ( carried(State, Item), world_value(World, armour(Item), Less), Less < Full ),
            Softened),
    min_member(Damage-Armour, [Full-none|Softened]).

final_ending(World, State, Ending) :-
    (   state_health(State, 0)
    ->  Ending = slain
    ;   earned_ending(World, State, Earned, _)
    ->  Ending = Earned
    ;   world_value(World, turn_limit, Limit),
        state_turn(State, Turn),
        Turn >= Limit,
        Ending = out_of_time
    ).

%!  world_ending(+World, ?Ending, -Verdict, -Title:string) is nondet.
%
%   Ending is the world's own or a built-in one that its rules allow for.
%   Verdict is `win` or `loss`.

world_ending(World, Ending, Verdict, Title) :-
    world_list(World, endings, Endings),
    member(ending(Ending, Verdict, _), Endings),
    world_value(World, ending(Ending), ending(_, Title)).
world_ending(World, corruption, loss, "Corrupted") :-
    world_value(World, ritual, ritual(_, [_|_])).
world_ending(World, slain, loss, "Slain") :-
    \+ lone_puzzle(World),
    once(( world_value(World, warden, _) ; world_value(World, all(chamber), _) )).
world_ending(World, out_of_time, loss, "Out of Time") :-
    \+ lone_puzzle(World).
