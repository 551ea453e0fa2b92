:- module(wits_words,
          [ wits_text//2                % +Event, +World
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [member/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../model/table', [world_value/3]).

/** <module> The listener's mind, in words

Pure. A View is as session/listener_view.pl makes it.
*/

%!  wits_text(+Event, +World)// is semidet.
%
%   The drafts for wits(View, Planner), glimpse(View), hindsight(Views) and
%   reason(Aim, Lead).

wits_text(wits(View, Planner), _) -->
    { _{room: Room, mood: Mood, reason: Reason, goals: Goals, step: Step, plan: Plan} :< View },
    [plain-[capital(the(warden)), " is in ", the(Room), ", ", Mood, ". ", Reason]],
    heat(View),
    (   { Goals == [] }
    ->  []
    ;   { atomic_list_concat(Goals, ', ', List) },
        [plain-["Goals: ", List, "."]]
    ),
    ( { Step == null } -> [] ; [art-["  ", Step, "   <- just taken"]] ),
    findall(art-["  ", Next], member(Next, Plan)),
    effort(View, Planner).
wits_text(glimpse(View), _) -->
    { _{room: Room, mood: Mood, reason: Reason} :< View, likeliest(View, 1, [Percent-Guess]) },
    [note-["[In ", the(Room), ", ", Mood, "; ", Percent, "% on ", the(Guess), ". ", Reason, "]"]].
wits_text(hindsight(Views), World) -->
    [title-["As ", the(warden), " lived it"]],
    row(["Turn", "You were in", "It was in", "Its odds on you", "You did"]),
    hindsight(Views, World, "").
wits_text(reason(Aim, Lead), _) -->
    { phrase(( cause(Aim, Lead), purpose(Aim) ), Parts) },
    [plain-Parts].

likeliest(View, Count, Likeliest) :-
    get_dict(belief, View, Belief),
    findall(Percent-Room, ( get_dict(Room, Belief, Chance), Percent is round(100 * Chance) ), All),
    msort(All, Named),
    sort(1, @>=, Named, Sorted),
    findall(Each, limit(Count, member(Each, Sorted)), Likeliest).

heat(View) -->
    { likeliest(View, 6, Likeliest) },
    foldl(heat_bar, Likeliest).

heat_bar(Percent-Room) -->
    { Length is (Percent + 4) // 5,
      format(string(Bar), "  ~t~d%~6|  ~*c~t~30|", [Percent, Length, 0'#])
    },
    [art-[Bar, name(Room)]].

effort(View, Planner) -->
    (   { _{expanded: Expanded, owed: Owed, aim: Aim} :< View,
          \+ memberchk(Aim, [null, patrol]),
          Planner = pyperplan(Search, Heuristic),
          ( Heuristic == none -> Name = [Search] ; Name = [Search, " and ", Heuristic] ),
          ( Owed > 0 -> Debt = [" It must stand ", count(Owed, turn), " more."] ; Debt = [] )
        }
    ->  [note-["Pyperplan (", parts(Name), ") expanded ", count(Expanded, node), "."|Debt]]
    ;   []
    ).

% Its reason is told only when that changes.
hindsight([], _, _) -->
    [].
hindsight([View|Views], World, Earlier) -->
    { _{turn: Turn, command: Command, player: Player, belief: Belief} :< View,
      _{room: Room, mood: Mood, reason: Reason} :< View,
      ( Command == null -> Deed = "" ; Deed = Command ),
      world_value(World, name(Player), Yours),
      world_value(World, name(Room), Its),
      ( get_dict(Player, Belief, Chance) -> Percent is round(100 * Chance) ; Percent = 0 ),
      format(string(Odds), "~t~d%~4| ~w", [Percent, Mood])
    },
    ( { Reason == Earlier ; Turn =:= 0 } -> [] ; [note-[Reason]] ),
    row([Turn, Yours, Its, Odds, Deed]),
    ( { get_dict(struck, View, true) } -> [danger-["      It struck you."]] ; [] ),
    ( { get_dict(closest, View, true) } -> [good-["      That was the closest call."]] ; [] ),
    hindsight(Views, World, Reason).

row(Cells) -->
    { format(string(Row), "~t~w~4|  ~w ~29|~w ~52|~w ~69|~w", Cells) },
    [art-[Row]].

% One line of reason

cause(Aim, Lead) -->
    (   { Lead = lead(Percept, _, Spots), \+ memberchk(Aim, [comb, tidy, wanted, rounds]) }
    ->  percept(Percept),
        conclusion(Percept, Spots)
    ;   []
    ).

percept(saw(hidden(Room))) --> !, ["It saw you hide in ", the(Room)].
percept(saw(Room)) --> ["It saw you in ", the(Room)].
percept(heard(Sound, _, _)) --> ["It heard "], sound(Sound).
percept(missed(Item)) --> ["It found ", the(Item), " gone"].
percept(spotted(Item)) --> ["It came upon ", the(Item)].
percept(noticed(Barrier)) --> ["It found ", the(Barrier), " not as it left it"].

sound(steps) --> ["steps"].
sound(door) --> ["a door"].
sound(lever) --> ["a lever"].
sound(treasure) --> ["a treasure lifted"].
sound(din) --> ["a noise"].
sound(clatter(Item)) --> [the(Item), " clatter"].
sound(trick(Item)) --> [the(Item), " clatter, and knows that trick"].

conclusion(saw(_), _) --> !, [". "].
conclusion(_, [Room]) --> !, [", so it thinks that you were in ", the(Room), ". "].
conclusion(_, Rooms) -->
    { length(Rooms, Count) },
    [", so it thinks that you were in one of ", Count, " rooms. "].

purpose(chase) --> !, ["It is coming for you."].
purpose(sweep) --> !, ["It means to search there and round about."].
purpose(ambush) --> !, ["It has guessed what you are making for, and means to be there first."].
purpose(tidy) --> !, ["It has found a treasure astray, and is carrying it home."].
purpose(comb) --> !, ["It has no fresh trail, so it combs the rooms where you could still be."].
purpose(rounds) --> !, ["It has sensed nothing, and keeps to its rounds."].
purpose(wanted) --> !, ["It has an errand of its own."].
purpose(own) --> !, ["Your class chose its goals."].
purpose(patrol) --> !, ["It has no plan to follow, and patrols."].
purpose(_) --> ["It has no errand just now."].
