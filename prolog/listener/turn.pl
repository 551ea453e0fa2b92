:- module(listener_turn,
          [ listener_notices/7,         % +World, +Command, +Before, +Event0, -Event, +S0, -S
            listener_query/4,           % +World, +State, -Picture, -Choice
            listener_move//4,           % +World, +Answer, +State0, -State
            listener_strikes/3          % +World, +State0, -State
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/2]).
:- use_module(library(lists), [append/3, member/2, subtract/3]).
:- use_module(belief, [ruled_out/5]).
:- use_module(goals, [chosen_goals/5, lead_interrupts/2]).
:- use_module(senses).
:- use_module('../adversary', [let_fall//4, patrol//3, warden_takes/4]).
:- use_module('../model/logic', [apply_effects/4, plain_test/3]).
:- use_module('../model/state').
:- use_module('../model/table', [world_value/3]).
:- use_module('../model/wits').
:- use_module('../rulebook', [rule/5]).
:- use_module('../rulebook/noise', [warden_heard/4]).
:- use_module('../rulebook/stealth', [aftermath/2, is_hidden/2]).

/** <module> The listener's part of a turn

Pure. Like adversary.pl, it asks a question and judges the answer:

  | resolve(Aim, Goals, Steps, Expanded) | a new errand; Steps is `none` if no plan was found |
  | stay                                 | it was not asked, and goes on as it was            |
  | patrol                               | there is no planner                                |

It stands a turn for every Think nodes of a search after the first Think, and then
takes one step of the plan a turn. Two more steps are its own: `lurk` and `prowl`.
*/

turns_in_wait(6).
turns_at_a_loss(4).

%!  listener_notices(+World, +Command, +Before, +Event0, -Event, +State0, -State) is det.
%
%   The end of the player's half, whose Command led from Before to State0.

listener_notices(World, Command, Before, Event0, Event, State0, State) :-
    aftermath(Command, Effects),
    apply_effects(Effects, World, State0, State1),
    hardened(Event0, Event, World, State1, State2),
    ( warden_heard(World, Before, _, _) -> Warned = true ; Warned = false ),
    heels(State2, Heels),
    change_wits([warned(Warned), heels(Heels)], State2, State3),
    sense_deed(World, Command, Before, State3, State).

heels(State, Heels) :-
    state_wits(State, Wits),
    wits_heels(Wits, Before),
    wits_percepts(Wits, Percepts),
    ( memberchk(saw(_), Percepts) -> Heels is min(10, Before + 1) ; Heels is max(0, Before - 1) ).

% Each stun lasts half as long as the one before.
hardened(Event0, Event, World, State0, State) :-
    (   Event0 = attacked(Weapon, Full)
    ->  state_wits(State0, Wits),
        wits_stuns(Wits, Earlier),
        Turns is Full >> Earlier,
        Stuns is Earlier + 1,
        ( Turns > 0 -> Event = attacked(Weapon, Turns) ; Event = shrugged(Weapon) ),
        put(stun, Turns, World, State0, State1),
        change_wits([stuns(Stuns), errand(none)], State1, State)
    ;   Event-State = Event0-State0
    ).

%!  listener_query(+World, +State, -Picture, -Choice) is semidet.
%
%   It needs a plan this turn, from Picture. Choice is Aim-Goals.

listener_query(World, State, Picture, Aim-Goals) :-
    free_to_move(World, State),
    picture(World, State, Picture),
    state_wits(State, Wits),
    \+ (   wits_errand(Wits, errand(_, _, Plan, _, _)),
           Plan \== [],
           \+ lead_interrupts(Picture, Wits),
           still_possible(World, State, Plan)
       ),
    chosen_goals(World, Picture, Wits, Aim, Goals).

free_to_move(World, State) :-
    state_mover(State, warden),
    \+ warden_stunned(State),
    \+ has_player(World, State),
    state_wits(State, Wits),
    \+ wits_recovering(Wits).

has_player(World, State) :-
    is_with_warden(State),
    \+ is_hidden(World, State).

still_possible(World, State, Plan) :-
    picture(World, State, Picture),
    subtract(Plan, [lurk, prowl], Steps),
    foldl(warden_takes(World), Steps, Picture, _).

%!  listener_move(+World, +Answer, +State0, -State)// is det.
%
%   It thinks or steps, and looks about. After a blow or a fumble it needs a turn to recover.

listener_move(World, Answer, State0, State) -->
    (   { free_to_move(World, State0) }
    ->  adopt(Answer, World, State0, State1, Source),
        carry_on(World, Source, State1, State2),
        { look_round(World, State2, State) }
    ;   { state_wits(State0, Wits),
          ( wits_recovering(Wits) -> Deed = rested ; Deed = none ),
          change_wits([deed(Deed)], State0, State)
        }
    ).

% What it holds falls unless the new plan needs it, so it never keeps a key for good.
adopt(Answer, World, State0, State, Source) -->
    (   { errand(Answer, World, State0, Errand) }
    ->  (   empty_handed(World, State0, State1),
            { Errand = errand(_, _, Plan, _, _), still_possible(World, State1, Plan) }
        ->  []
        ;   { State1 = State0 }
        ),
        { change_wits([errand(Errand)], State1, State), Source = planner }
    ;   { State-Source = State0-cache }
    ).

empty_handed(World, State0, State) -->
    { findall(place(Item), value(place(Item), World, State0, warden), Held), Held \== [] },
    let_fall(everything, World, State0, State1),
    { learn(World, Held, State1, State) }.

errand(patrol, _, _, errand(patrol, [], [prowl], thought(0, 0), none)).
errand(resolve(Aim, Goals, Steps, Expanded), World, State,
       errand(Aim, Goals, Plan, thought(Expanded, Owed), Lead)) :-
    atom(Aim), is_list(Goals), integer(Expanded),
    world_value(World, listener, Think),
    Owed is max(0, Expanded - 1) // Think,
    state_wits(State, Wits),
    wits_lead(Wits, Lead),
    (   \+ is_list(Steps)
    ->  turns_at_a_loss(Turns),
        repeated(Turns, prowl, Plan)
    ;   Aim == ambush
    ->  turns_in_wait(Turns),
        repeated(Turns, lurk, Waiting),
        append(Steps, Waiting, Plan)
    ;   Plan = Steps
    ).

repeated(Count, Step, Steps) :-
    length(Steps, Count),
    maplist(=(Step), Steps).

carry_on(World, Source, State0, State) -->
    { state_wits(State0, Wits), wits_errand(Wits, Errand0) },
    (   { Errand0 = errand(Aim, Goals, Plan, thought(Expanded, Owed), Lead), Owed > 0 }
    ->  { Left is Owed - 1,
          Errand = errand(Aim, Goals, Plan, thought(Expanded, Left), Lead),
          change_wits([errand(Errand), deed(thought)], State0, State)
        }
    ;   { next_step(Errand0, Step, Errand) }
    ->  { change_wits([errand(Errand), deed(step(Step, Source))], State0, State1) },
        take(Step, World, State1, State)
    ;   { change_wits([errand(none), deed(none)], State0, State) }
    ).

next_step(Errand0, Step, Errand) :-
    after_looking(Errand0, errand(Aim, Goals0, [Step|Plan], Thought, Lead)),
    ( Step = search(Room) -> exclude(==(searched(Room)), Goals0, Goals) ; Goals = Goals0 ),
    after_looking(errand(Aim, Goals, Plan, Thought, Lead), Errand).

% Looking takes no turn.
after_looking(Errand0, Errand) :-
    (   Errand0 = errand(Aim, Goals0, [look(Room)|Plan], Thought, Lead)
    ->  exclude(==(looked(Room)), Goals0, Goals),
        after_looking(errand(Aim, Goals, Plan, Thought, Lead), Errand)
    ;   Errand = Errand0
    ).

take(lurk, _, State, State) -->
    !.
take(prowl, World, State0, State) -->
    !,
    { picture(World, State0, Picture0),
      patrol(World, Picture0, Picture, Events, []),
      state_warden(Picture, Warden),
      set_warden_of_state(Warden, State0, State)
    },
    findall(warden(move(From, To)), member(warden(move(From, To)), Events)).
take(search(Room), World, State0, State) -->
    { warden_takes(World, search(Room), State0, _) },
    !,
    [warden(search(Room))],
    turn_out(Room, World, State0, State).
take(Step, World, State0, State) -->
    { picture(World, State0, Picture0) },
    (   { warden_takes(World, Step, Picture0, Picture), warden_takes(World, Step, State0, State1) }
    ->  [warden(Step)],
        { remember_picture(Picture, State1, State) }
    ;   { baulked(World, Step, State0, State) }
    ).

turn_out(Room, World, State0, State) -->
    { state_wits(State0, Wits) },
    (   { state_room(State0, Room) }
    ->  [warden(found(Wary))],
        { wits_wary(Wits, Wary0),
          Wary is Wary0 + 1,
          put(mark(hiding(player)), false, World, State0, State1),
          ( Wary =:= 1 -> Deed = fumbled(Room) ; wits_deed(Wits, Deed) ),
          change_wits([wary(Wary), deed(Deed)], State1, State)
        }
    ;   { picture(World, State0, Picture),
          wits_belief(Wits, Belief0),
          ruled_out(World, Picture, [hidden(Room)], Belief0, Belief),
          change_wits([belief(Belief)], State0, State)
        }
    ).

% Trying a step teaches it what that step depends on.
baulked(World, Step, State0, State) :-
    findall(Variable,
            ( rule(World, warden, Step, Conditions, _),
              plain_test(Conditions, _, Test),
              Test \= given(_),
              arg(1, Test, Variable),
              ground(Variable),
              memberchk(Variable, [mark(_), counter(_), open(_), place(_)])
            ),
            Variables),
    learn(World, Variables, State0, State1),
    change_wits([errand(none), deed(none)], State1, State).

%!  listener_strikes(+World, +State0, -State) is semidet.
%
%   It has the player in its room and in the open, and the player had warning.
%   The first time that it drags them from hiding is that warning.

listener_strikes(World, State0, State) :-
    has_player(World, State0),
    state_wits(State0, Wits),
    wits_warned(Wits, true),
    \+ wits_deed(Wits, rested),
    \+ wits_deed(Wits, fumbled(_)),
    change_wits([deed(struck)], State0, State).
