:- module(listener_view,
          [ listener_view/3,            % +Session, +Depth, -View
            noise/4,                    % +World, +Timeline, +Depth, -Noise
            hindsight/2                 % +Session, -Frames
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [last/2, max_member/2, member/2]).
:- use_module(record).
:- use_module(timeline, [moment_at/3, timeline_depth/3]).
:- use_module('../language/narration', [narrate/4]).
:- use_module('../language/prose', [paragraphs_text/2]).
:- use_module('../language/view', [command_text/3, step_text/2]).
:- use_module('../listener/belief', [room_chances/2]).
:- use_module('../model/ripples', [ripple/4]).
:- use_module('../model/state').
:- use_module('../model/table', [world_member/3]).
:- use_module('../model/wits').
:- use_module('../rulebook/noise', [command_noise/4, earshot/5]).

/** <module> The listener's mind at any moment of a game, for the terminal and the page
*/

%!  listener_view(+Session, +Depth, -View:dict) is det.
%
%   View is its mind after Depth commands. docs/api.md lists the fields.

listener_view(Session, Depth, View) :-
    session_world(Session, World),
    session_timeline(Session, Timeline),
    moment_at(Timeline, Depth, moment(_, _, State, _)),
    warden_room(State, Room),
    state_wits(State, Wits),
    state_turn(State, Turn),
    wits_mood(Wits, Turn, Mood),
    ( Mood == thinking -> Thinking = true ; Thinking = false ),
    wits_belief(Wits, Weights),
    room_chances(Weights, Chances),
    dict_pairs(Belief, belief, Chances),
    wits_percepts(Wits, Sensed),
    maplist(step_text, Sensed, Percepts),
    noise(World, Timeline, Depth, Noise),
    errand_view(World, State, Wits, Errand),
    deed_view(Wits, Step, Source),
    put_dict(Errand,
             warden{room: Room, mood: Mood, thinking: Thinking, belief: Belief, percepts: Percepts,
                    noise: Noise, step: Step, source: Source, remembered: false},
             View).

errand_view(World, State, Wits, View) :-
    (   wits_errand(Wits, errand(Aim, Wanted, Steps, thought(Expanded, Owed), Lead))
    ->  true
    ;   Aim-Wanted-Steps-Expanded-Owed = null-[]-[]-null-0,
        wits_lead(Wits, Lead)
    ),
    maplist(step_text, Wanted, Goals),
    maplist(step_text, Steps, Plan),
    findall(To, ( member(Step, Steps), memberchk(Step, [move(_, To), pass(_, _, To)]) ), Route),
    ( last(Route, Goal) -> true ; Goal = null ),
    ( phase(Aim, Phase) -> true ; Phase = null ),
    narrate(World, State, [reason(Aim, Lead)], Paragraphs),
    paragraphs_text(Paragraphs, Reason),
    View = _{aim: Aim, phase: Phase, goal: Goal, goals: Goals, plan: Plan, route: Route,
             expanded: Expanded, owed: Owed, reason: Reason}.

% The classic Warden's phase that is most like each aim.
phase(Aim, Phase) :-
    memberchk(Aim-Phase, [rounds-1, comb-1, tidy-1, chase-2, sweep-2, own-2, ambush-3, wanted-4]).

deed_view(Wits, Text, Source) :-
    (   wits_deed(Wits, step(Step, Whence))
    ->  step_text(Step, Text),
        ( Step == prowl -> Source = patrol ; Source = Whence )
    ;   wits_deed(Wits, fumbled(Room))
    ->  step_text(search(Room), Text),
        Source = cache
    ;   Text-Source = null-null
    ).

%!  noise(+World, +Timeline, +Depth, -Noise:dict) is det.
%
%   Noise says how much further the sound of the command numbered Depth could
%   have gone from each room that it reached.

noise(World, Timeline, Depth, Noise) :-
    findall(Room-Left,
            ( succ(Earlier, Depth),
              moment_at(Timeline, Earlier, moment(_, _, Before, _)),
              state_inside(Before, none),
              moment_at(Timeline, Depth, moment(Command, _, _, _)),
              command_noise(World, Before, Command, noise(_, Source, Loudness)),
              Loudness > 0,
              earshot(World, Before, Source, Loudness, Reached),
              member(at(Room, Cost, _), Reached),
              Left is Loudness - Cost
            ),
            Pairs),
    dict_pairs(Noise, noise, Pairs).

%!  hindsight(+Session, -Frames:list) is det.
%
%   Frames are its views, a turn each, with the `turn`, the player's `command` and
%   room (`player`), the `distance` between them, and `closest` on the closest call.

hindsight(Session, Frames) :-
    session_timeline(Session, Timeline),
    timeline_depth(Timeline, Now, _),
    findall(Peril-Frame, ( between(0, Now, Depth), frame(Session, Depth, Peril, Frame) ), Rated),
    max_member(Worst-_, Rated),
    findall(Marked,
            ( member(Peril-Frame, Rated),
              ( Peril == Worst -> Closest = true ; Closest = false ),
              put_dict(closest, Frame, Closest, Marked)
            ),
            Frames).

% A call is close if no blow came of it, the Warden was near, and it had the right idea.
frame(Session, Depth, peril(Unhurt, Nearness, Chance, Depth), Frame) :-
    session_world(Session, World),
    session_timeline(Session, Timeline),
    moment_at(Timeline, Depth, moment(Command, _, State, _)),
    state_turn(State, Turn),
    \+ ( succ(Earlier, Depth),
         moment_at(Timeline, Earlier, moment(_, _, Before, _)),
         state_turn(Before, Turn)
       ),
    listener_view(Session, Depth, View),
    state_room(State, Player),
    warden_room(State, Room),
    ripple(next_room(World), Player, 12, Reached),
    (   memberchk(at(Room, Distance, _), Reached)
    ->  Nearness is -Distance
    ;   Distance-Nearness = null-(-99)
    ),
    state_wits(State, Wits),
    ( beside_a_blow(Timeline, Depth) -> Unhurt = false ; Unhurt = true ),
    ( wits_deed(Wits, struck) -> Struck = true ; Struck = false ),
    get_dict(belief, View, Belief),
    ( get_dict(Player, Belief, Chance) -> true ; Chance = 0.0 ),
    ( Depth =:= 0 -> Text = null ; command_text(World, Command, Text) ),
    put_dict(_{turn: Turn, command: Text, player: Player, distance: Distance, struck: Struck},
             View, Frame).

beside_a_blow(Timeline, Depth) :-
    timeline_depth(Timeline, Now, _),
    First is max(0, Depth - 1),
    Last is min(Now, Depth + 1),
    between(First, Last, Near),
    moment_at(Timeline, Near, moment(_, _, State, _)),
    state_wits(State, Wits),
    wits_deed(Wits, struck).

next_room(World, Room, Direction, Next, 1) :-
    world_member(World, neighbours(Room), Next-Direction).
