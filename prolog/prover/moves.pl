:- module(prover_moves,
          [ opening/2,                  % +World, -Position
            move/4,                     % +Repertoire, +State, -Move, -Effects
            play_move/5,                % +World, +Planner, +Move, +Position0, -Position
            player_half/4,              % +World, +Move, +State0, -State
            forecast/4,                 % +World, +Effects, +State0, -State
            likeness/2,                 % +Position, -Key
            position_key/2,             % +Position, -Key
            hasty_filter/4,             % +World, +State, +Goals, -Filter
            sound_filter/3,             % +Manual, +Ending, -Filter
            lets_go/1                   % +Effects
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(deeds, [new_manual/4, schema/2]).
:- use_module(stakes).
:- use_module('../model/book').
:- use_module('../model/logic', [apply_effects/4]).
:- use_module('../model/state').
:- use_module('../model/table', [world_member/3, world_value/3]).
:- use_module('../rulebook', [allowed/6, possible_action/3, rule/5]).
:- use_module('../rules', [chamber_result/6, player_step/5, warden_step/5]).
:- use_module('../warden/mind', [make_mind/2, mind_goal/2, mind_plan/2, mind_trouble/2, think/7]).

/** <module> The real game as a graph

A position is State-Mind. A move is a command that takes a turn, `leave`, or
solve(Chamber, Outcome), which crosses a whole puzzle.

In repertoire(World, Solvable, Filter), Solvable is `all` or lists the
Chamber-Outcome pairs that the player can bring about. Filter is one of:

  | every                | all moves                                                    |
  | sound(Stakes)        | those that can do more than waiting does                     |
  | hasty(Needed, Handy) | those that are Handy or bar a way; items are left if Needed  |
*/

% About two seconds. No deadline is looked at while the stakes of a vast world are sought.
max_inferences(15_000_000).

%!  opening(+World, -Position) is det.
%
%   A game begins in Position.

opening(World, State-Mind) :-
    opening_state(World, State),
    make_mind([], Mind).

%!  move(+Repertoire, +State, -Move, -Effects:list) is nondet.
%
%   Move is worth trying in State, where the game is on.

move(repertoire(World, Solvable, Filter), State, Move, Effects) :-
    state_inside(State, Chamber),
    (   Chamber == none
    ->  possible_action(World, State, Move),
        allowed(World, State, player, Move, Effects, _),
        passes(Filter, World, State, Effects)
    ;   Move = solve(Chamber, Outcome),
        schema(World, schema(chamber, Move, _, Effects)),
        ( Solvable == all -> true ; memberchk(Chamber-Outcome, Solvable) ),
        passes(Filter, World, State, Effects)
    ;   Move-Effects = leave-[]
    ).

passes(every, _, _, _).
passes(sound(Stakes), World, State, Effects) :-
    ( Effects == [] -> true ; helps(Stakes, World, State, Effects) ).
passes(hasty(Needed, Handy), World, State, Effects) :-
    (   Effects == []
    ->  true
    ;   lets_go(Effects)
    ->  helps(Needed, World, State, Effects)
    ;   Effects = [open(Barrier) := false],
        book:given(spans(Barrier, _, _), World)
    ->  true
    ;   helps(Handy, World, State, Effects)
    ).

%!  lets_go(+Effects:list) is semidet.
%
%   Effects put an item somewhere, and make nothing else true.

lets_go([place(_) := in(_)|Others]) :-
    \+ ( member(Other, Others), Other \= (mark(_) := false) ).

%!  sound_filter(+Manual, +Ending, -Filter) is det.
%
%   Filter loses no way to Ending. It rests on the player being able to wait, and
%   on the Warden not telling one deed from another by its noise.

sound_filter(Manual, Ending, Filter) :-
    arg(1, Manual, World),
    (   rule(World, player, Idle, [], []),
        Idle \= own(_),
        \+ world_value(World, instead(Idle), _),
        \+ world_value(World, listener, _),
        max_inferences(Limit),
        call_with_inference_limit(ending_stakes(Manual, Ending, Stakes), Limit, Result),
        Result \== inference_limit_exceeded
    ->  Filter = sound(Stakes)
    ;   Filter = every
    ).

%!  hasty_filter(+World, +State, +Goals:list, -Filter) is det.
%
%   Filter suits a quick search from State for one of the schemas Goals.

hasty_filter(World, State, Goals, hasty(Needed, Handy)) :-
    findall(Schema, ( schema(World, Schema), \+ arg(1, Schema, warden) ), Schemas),
    new_manual(World, near(State), Schemas, Manual),
    findall(Seed, ( member(schema(_, _, Plain, _), Goals), condition_seed(World, Plain, Seed) ), Own),
    findall(Variable-Want,
            ( world_member(World, endings, ending(_, _, Plain)),
              condition_seed(World, not(Plain), Variable-Want),
              Variable = place(_),
              \+ memberchk(Variable-_, Own)
            ),
            Seeds, Own),
    stakes(Manual, Seeds, Needed),
    findall(Seed,
            (   member(Seed, [health-up, health-down, stun-up, ending-up])
            ;   world_member(World, endings, ending(_, win, Plain)),
                condition_seed(World, Plain, Seed)
            ),
            More, Seeds),
    stakes(Manual, More, Handy).

%!  play_move(+World, +Planner, +Move, +Position0, -Position) is semidet.
%
%   As a turn of real play. Fails if the rules refuse Move.
%
%   @throws planner_fault(Message), since what follows would prove nothing.

play_move(World, Planner, Move, State0-Mind0, State-Mind) :-
    player_half(World, Move, State0, State1),
    (   Move = solve(_, _)
    ->  State-Mind = State1-Mind0
    ;   think(World, Planner, State1, Mind0, Mind, Answer, _),
        (   mind_trouble(Mind, fault(_, Message))
        ->  throw(planner_fault(Message))
        ;   warden_step(World, Answer, State1, State, _)
        )
    ).

%!  player_half(+World, +Move, +State0, -State) is semidet.
%
%   State follows Move, before the Warden answers. No move looks inside a puzzle,
%   so none is set up.

player_half(World, Move, State0, State) :-
    (   Move = solve(Chamber, Outcome)
    ->  chamber_result(World, Chamber, Outcome, State0, State, _)
    ;   ( Move = enter(Chamber) -> Puzzles = [Chamber-unseen] ; Puzzles = [] ),
        set_puzzles_of_state(Puzzles, State0, State1),
        player_step(World, Move, State1, State, Events),
        Events \= [refused(_)]
    ).

%!  forecast(+World, +Effects:list, +State0, -State) is semidet.
%
%   State is in mid-turn, just after Effects. Fails in a chamber, or if they end the game.

forecast(World, Effects, State0, State) :-
    state_inside(State0, none),
    apply_effects(Effects, World, State0, State1),
    state_ending(State1, none),
    state_turn(State1, Turn),
    Next is Turn + 1,
    set_turn_of_state(Next, State1, State2),
    set_mover_of_state(warden, State2, State).

%!  likeness(+Position, -Key) is det.
%
%   As position_key/2, but that the clock stands roughly for a listener's thoughts.
%   They differ on every line, and a search would try every way to dawdle.

likeness(State0-Mind, Key) :-
    (   state_wits(State0, none)
    ->  position_key(State0-Mind, Key)
    ;   state_turn(State0, Turn),
        Spell is Turn // 3,
        set_wits_of_state(Spell, State0, State),
        position_key(State-Mind, Key)
    ).

%!  position_key(+Position, -Key) is det.
%
%   Key is all that bears on the future but the clock and the player's health.
%   That includes the Warden's cached plan, which can differ from a fresh one.

position_key(State-Mind, key(Room, Warden, Inside, Goal, Plan, Places, Open, Marks, Wits)) :-
    state_room(State, Room),
    state_warden(State, Warden),
    state_inside(State, Inside),
    state_places(State, Places),
    state_open(State, Open),
    state_marks(State, Marks),
    state_wits(State, Wits),
    mind_plan(Mind, Plan),
    ( Plan == [] -> Goal = none ; mind_goal(Mind, Goal) ).
