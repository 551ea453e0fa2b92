:- module(wumpus,
          [ init/2,                     % +Spec, -State
            step//4,                    % +Command, +State0, -State, -Verdict
            outcome/2,                  % +State, -Outcome
            view/2                      % +State, -View
          ]).
:- reexport(text, [event_text//1]).
:- reexport(words, [command//1]).
:- use_module(library(apply), [exclude/3, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2, reverse/2]).
:- use_module(cave, [ahead/3, cave_briefing/2, cave_contents/2, cave_rules/2, new_cave/3]).
:- use_module(map, [known_extent/4]).
:- use_module(rules,
              [act//4, actions_taken/2, forbidden/4, new_explorer/2, percept/4, standing/3]).
:- use_module(text, [status_text/4]).
:- use_module(walks, [turns/3, walk/5]).

/** <module> The Wumpus cave as a chamber

A Spec names the rules (`aima` if it does not) and draws the cave:

    _{rules: "aima", rows: ["- - G P", "W - P -", "- - - -", "A - P -"]}

The outcome is `won` with the gold, `died`, or `left` without it.

A player's command stands for the actions that an agent would take, at the
same cost. One that could achieve nothing is refused, and costs nothing.
Only `act left forward ...` takes an agent's actions as they come.

A state is visit(Cave, Explorer, Now, Trail). Now is the latest percept, and
Trail holds every percept that taught something, latest first.
*/

:- multifile chamber:kind/3.

chamber:kind(wumpus, wumpus, [won, died, left]).

%!  init(+Spec:dict, -State) is det.
%
%   State is the explorer's arrival in the cave of Spec.

init(Spec, visit(Cave, Explorer, Now, [Now])) :-
    (   is_dict(Spec),
        get_dict(rows, Spec, Rows),
        is_list(Rows),
        maplist(string, Rows),
        spec_rules(Spec, Rules)
    ->  new_cave(Rules, Rows, Cave)
    ;   throw(echoes_error(input, "a Wumpus cave needs rows of text, and its rules by name"))
    ),
    new_explorer(Cave, Explorer),
    percept(Cave, Explorer, [], Now).

spec_rules(Spec, Rules) :-
    (   get_dict(rules, Spec, Name)
    ->  string(Name),
        atom_string(Rules, Name)
    ;   Rules = aima
    ).

%!  step(+Command, +State0, -State, -Verdict)// is det.
%
%   The events of Command.

step(Command, State0, State, Verdict) -->
    (   remark(Command, State0)
    ->  { State = State0, Verdict = ok }
    ;   { refusal(Command, State0, Reason) }
    ->  { State = State0, Verdict = refused },
        [refused(Reason)]
    ;   { once(actions(Command, State0, Actions)),
          phrase(perform(Actions, State0, State), Events),
          Verdict = ok
        },
        highlights(Events),
        surroundings(State)
    ).

remark(look, State) -->
    ( { outcome(State, _) } -> [] ; senses(State) ),
    map(legend, State).
remark(help, visit(Cave, _, _, _)) -->
    { cave_briefing(Cave, Briefing) },
    [help(Briefing)].
remark(ask(Topic), _) -->
    { atom_string(Topic, Name) },
    [ask(_{ask: Name})].
remark(why(X-Y), _) -->
    [ask(_{ask: "why", cell: [X, Y]})].

surroundings(State) -->
    (   { outcome(State, _) }
    ->  []
    ;   senses(State),
        map(bare, State)
    ).

senses(visit(_, _, Now, _)) -->
    [sensed(Now)].

map(Caption, visit(Cave, _, Now, Trail)) -->
    { cave_briefing(Cave, Briefing) },
    [map(Caption, Briefing, Now, Trail)].

% Of a walk, the player hears only where it ends.
highlights([]) -->
    [].
highlights([Event|Later]) -->
    (   { Event = turned(_), Later \== []
        ; Event = entered(_), memberchk(entered(_), Later)
        }
    ->  []
    ;   [Event]
    ),
    highlights(Later).

% refusal(+Command, +State, -Reason) is nondet. The player hears the first.

refusal(_, State, game_over) :-
    outcome(State, _).
refusal(Command, visit(Cave, Explorer, _, _), Reason) :-
    needs(Command, Action),
    forbidden(Action, Cave, Explorer, Reason).
refusal(Command, State, trapped) :-
    memberchk(Command, [head(_), reach(_), do(forward)]),
    feels(trapped, State).
refusal(Command, State, no_arrow) :-
    needs(Command, shoot),
    \+ feels(arrow, State).
refusal(unaimed, _, unaimed).
refusal(unseen(rope), State, no_way_out) :-
    rules(State, bth).
refusal(unseen(gold), State, unseen(gold_in_hand)) :-
    feels(gold, State).
refusal(unseen(gold), State, unseen(gold_underfoot)) :-
    feels(glitter, State),
    \+ rules(State, simple).
refusal(unseen(What), _, unseen(What)).
refusal(do(grab), State, no_gold) :-
    \+ feels(glitter, State).
refusal(do(climb), State, Reason) :-
    \+ feels(trapped, State),
    (   rules(State, bth)
    ->  Reason = no_way_out
    ;   \+ pose(State, 1-1, _),
        Reason = no_rope
    ).
refusal(face(Facing), State, already_facing(Facing)) :-
    pose(State, _, Facing).
refusal(reach(Cell), State, already_there) :-
    pose(State, Cell, _).
refusal(Command, State, wall) :-
    destination(Command, State, Cell),
    known_rock(State, Cell).
refusal(Command, State, out_of_reach(Cell)) :-
    destination(Command, State, Cell),
    \+ actions(Command, State, _).

needs(do(Action), Action).
needs(aim(_), shoot).
needs(unaimed, shoot).
needs(unseen(arrow), shoot).
needs(unseen(rope), climb).
needs(face(_), left).
needs(act(_), forward).

destination(reach(Cell), _, Cell).
destination(head(Facing), State, Next) :-
    pose(State, Cell, _),
    ahead(Cell, Facing, Next).

known_rock(visit(Cave, _, _, Trail), Cell) :-
    cave_briefing(Cave, Briefing),
    known_extent(Briefing, Trail, _-Width, _-Height),
    Cell = X-Y,
    \+ ( between(1, Width, X), between(1, Height, Y) ).

% actions(+Command, +State, -Actions) fails if no known way leads there.

actions(do(Action), _, [Action]).
actions(act(Actions), _, Actions).
actions(face(Facing), State, Turns) :-
    pose(State, _, Facing0),
    turns(Facing0, Facing, Turns).
actions(aim(Facing), State, Actions) :-
    actions(face(Facing), State, Turns),
    append(Turns, [shoot], Actions).
actions(Command, State, Actions) :-
    destination(Command, State, Goal),
    way_to(Goal, State, Actions).

way_to(Goal, State, Actions) :-
    State = visit(Cave, Explorer, percept(Cell, Facing, _), Trail),
    (   rules(State, simple)
    ->  member(Action, [move(Goal), backtrack(Goal)]),
        \+ forbidden(Action, Cave, Explorer, _),
        Actions = [Action]
    ;   findall(Trodden,
                ( member(percept(Trodden, _, Senses), Trail), \+ memberchk(pit, Senses) ),
                Cells),
        sort(Cells, Floor),
        walk(Floor, Cell, Facing, Goal, Actions)
    ).

perform([], State, State) -->
    [].
perform([Action|Actions], visit(Cave, Explorer0, _, Trail0), State) -->
    { once(phrase(act(Action, Cave, Explorer0, Explorer), Events)),
      percept(Cave, Explorer, Events, Now),
      remember(Now, Events, Trail0, Trail),
      State1 = visit(Cave, Explorer, Now, Trail)
    },
    each(Events),
    (   { standing(Explorer, _, playing) }
    ->  perform(Actions, State1, State)
    ;   { State = State1 }
    ).

each([])             --> [].
each([Event|Events]) --> [Event], each(Events).

remember(Now, Events, Trail0, Trail) :-
    Now = percept(Cell, _, _),
    (   memberchk(percept(Cell, _, _), Trail0),
        \+ memberchk(bumped, Events),
        \+ memberchk(shot(_, _), Events)
    ->  Trail = Trail0
    ;   Trail = [Now|Trail0]
    ).

rules(visit(Cave, _, _, _), Rules) :-
    cave_rules(Cave, Rules).

pose(visit(_, _, percept(Cell, Facing, _), _), Cell, Facing).

feels(Sense, visit(_, _, percept(_, _, Senses), _)) :-
    memberchk(Sense, Senses).

%!  outcome(+State, -Outcome) is semidet.
%
%   The visit is over. One who drops from exhaustion has `left`.

outcome(visit(_, Explorer, _, _), Outcome) :-
    standing(Explorer, _, Fate),
    fate_outcome(Fate, Outcome).

fate_outcome(won, won).
fate_outcome(died, died).
fate_outcome(left, left).
fate_outcome(exhausted, left).

%!  view(+State, -View:dict) is det.
%
%   View holds the briefing and the percepts. Its `cave` is null until the
%   visit is over.

view(State, View) :-
    State = visit(Cave, Explorer, Now, Trail),
    cave_briefing(Cave, briefing(Rules, Narrowest-Widest, Lowest-Highest, PitCount)),
    standing(Explorer, Score, Fate),
    reverse(Trail, Oldest),
    maplist(percept_dict, [Now|Oldest], [NowDict|TrailDicts]),
    actions_taken(Explorer, Taken),
    (   Fate == playing
    ->  Contents = null
    ;   cave_contents(Cave, Contents)
    ),
    offers(State, Commands),
    status_text(Rules, Now, Score, Status),
    maplist(atom_string, [Rules, Fate], [RulesName, FateName]),
    View = _{ rules: RulesName, widths: [Narrowest, Widest], heights: [Lowest, Highest],
              pit_count: PitCount, now: NowDict, trail: TrailDicts, score: Score,
              actions: Taken, fate: FateName, cave: Contents, commands: Commands, status: Status
            }.

percept_dict(percept(X-Y, Facing, Senses), _{cell: [X, Y], facing: Name, senses: Names}) :-
    maplist(atom_string, [Facing|Senses], [Name|Names]).

offers(State, Texts) :-
    findall(Command-Text, offer(Command, Text), Offers),
    exclude(refused_in(State), Offers, Allowed),
    findall(Text, member(_-Text, Allowed), Texts).

refused_in(State, Command-_) :-
    refusal(Command, State, _).

offer(head(Facing), Text) :-
    member(Facing, [north, east, south, west]),
    atom_string(Facing, Text).
offer(aim(Facing), Text) :-
    offer(head(Facing), Direction),
    string_concat("shoot ", Direction, Text).
offer(reach(1-1), "go home").
offer(do(grab), "take gold").
offer(do(climb), "climb").
offer(do(stop), "stop").
