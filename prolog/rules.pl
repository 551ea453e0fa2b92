:- module(rules,
          [ player_step/5,              % +World, +Command, +State0, -State, -Events
            warden_step/5,              % +World, +Answer, +State0, -State, -Events
            chamber_result/6,           % +World, +Chamber, +Outcome, +State0, -State, -Events
            world_ending/4              % +World, ?Ending, -Verdict, -Title
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(adversary, [let_fall//4, warden_move//4, warden_query/3]).
:- use_module(rulebook, [allowed/6, refusal/4]).
:- use_module('rulebook/combat', [blow/4]).
:- use_module('chambers/visit', [enter_chamber/4, outcome_effects//5, visit_step//4]).
:- use_module('model/book').
:- use_module('model/logic', [apply_effects/4, due_event/4, holds/3]).
:- use_module('model/state').
:- use_module('model/table', [world_list/3, world_value/3]).
:- autoload('listener/turn', [listener_move//4, listener_notices/7, listener_strikes/3]).

/** <module> The order of a turn, and the endings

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
    ;   state_ending(State0, none),
        allowed(World, State0, player, Command, Effects, Event)
    ->  once(act(World, Command, Effects, Event, State0, State, Events, []))
    ;   dungeon_refusal(Command, World, State0, Reason),
        State-Events = State0-[refused(Reason)]
    ).

dungeon_refusal(Command, World, State, Reason) :-
    (   \+ state_ending(State, none)
    ->  Reason = game_over
    ;   memberchk(Command, [leave, reset, inside(_)])
    ->  Reason = not_inside
    ;   refusal(World, State, Command, Reason)
    ).

act(World, Command, Effects, Deed, State0, State) -->
    { state_turn(State0, Turn0),
      Turn is Turn0 + 1,
      set_turn_of_state(Turn, State0, State1),
      apply_effects(Effects, World, State1, Acted),
      (   listens(State0)
      ->  listener_notices(World, Command, State0, Deed, Event, Acted, State2)
      ;   Event-State2 = Deed-Acted
      )
    },
    [Event],
    consequences(World, State1, State2, State3),
    happenings(World, State3, State4),
    (   { sudden_ending(World, State4, Ending) }
    ->  end(Ending, State4, State)
    ;   { warden_mover(State0, State4, Mover), set_mover_of_state(Mover, State4, State) }
    ).

listens(State) :-
    \+ state_wits(State, none).

% Walked in on, the Warden stays to meet the player.
warden_mover(Before, After, Mover) :-
    (   is_with_warden(After),
        state_room(After, Room),
        \+ state_room(Before, Room)
    ->  Mover = held
    ;   Mover = warden
    ).

% What follows from a change, whichever rule made it.
consequences(World, Before, State0, State) -->
    ( { differ(health, World, Before, State0, Was, Now) } -> [health(Was, Now)] ; [] ),
    ( { differ(room(player), World, Before, State0, _, Room) } -> [arrived(Room)] ; [] ),
    (   { differ(stun, World, Before, State0, _, _) }
    ->  let_fall(everything, World, State0, State)
    ;   { differ(inside, World, Before, State0, _, Chamber) }
    ->  { enter_chamber(World, Chamber, State0, State) }
    ;   { State = State0 }
    ).

differ(Variable, World, Before, After, Was, Now) :-
    value(Variable, World, Before, Was),
    value(Variable, World, After, Now),
    Was \== Now.

% The first of the world's events that is due, and so on until none is.
happenings(World, State0, State) -->
    (   { state_ending(State0, none), due_event(World, State0, Effects, Text) }
    ->  { apply_effects(Effects, World, State0, State1) },
        [said(Text)],
        consequences(World, State0, State1, State2),
        happenings(World, State2, State)
    ;   { State = State0 }
    ).

% A win in the Warden's own room has to outlast its blow.
sudden_ending(World, State, Ending) :-
    (   \+ state_ending(State, none)
    ->  state_ending(State, Ending)
    ;   state_health(State, 0)
    ->  Ending = slain
    ;   earned_ending(World, State, Ending, Verdict),
        \+ ( Verdict == win, is_with_warden(State) )
    ).

earned_ending(World, State, Ending, Verdict) :-
    world_list(World, endings, Endings),
    member(ending(Ending, Verdict, Conditions), Endings),
    holds(Conditions, World, State),
    !.

end(Ending, State0, State) -->
    { set_ending_of_state(Ending, State0, State1),
      set_mover_of_state(player, State1, State)
    },
    [ended(Ending)].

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
    (   { state_inside(State0, none) }
    ->  happenings(World, State0, State1)
    ;   { State1 = State0 }
    ),
    (   { final_ending(World, State1, Ending) }
    ->  end(Ending, State1, State)
    ;   { State = State1 }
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
    (   move(World, Answer, State0, Moved)
    ->  consequences(World, State0, Moved, Settled),
        happenings(World, Settled, State1)
    ;   { State1 = State0 }
    ),
    strike(World, State1, State2),
    (   { final_ending(World, State2, Ending) }
    ->  end(Ending, State2, State)
    ;   { set_mover_of_state(player, State2, State) }
    ).

move(World, Answer, State0, State) -->
    (   { listens(State0) }
    ->  listener_move(World, Answer, State0, State)
    ;   { warden_query(World, State0, seek(_, Goal)) },
        warden_move(World, Goal-Answer, State0, State)
    ).

strike(World, State0, State) -->
    (   { warden_stunned(State0) }
    ->  { apply_effects([stun += -1], World, State0, State) },
        ( { warden_stunned(State) } -> [] ; [warden(recovered)] )
    ;   { is_with_warden(State0),
          ( listens(State0) -> listener_strikes(World, State0, State1) ; State1 = State0 )
        }
    ->  { blow(World, State1, Damage, Armour),
          apply_effects([health += -Damage], World, State1, State)
        },
        [struck(Damage, Armour)]
    ;   { State = State0 }
    ).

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
    once(( member(Danger, [warden, all(chamber), hurtful]), world_value(World, Danger, _) )).
world_ending(World, out_of_time, loss, "Out of Time") :-
    \+ lone_puzzle(World).
