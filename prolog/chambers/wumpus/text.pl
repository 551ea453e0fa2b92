:- module(wumpus_text,
          [ event_text//1,              % +Event
            status_text/4               % +Rules, +Now, +Score, -Text
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(map, [map_text/4]).
:- use_module(rules, [points/2]).

/** <module> The prose of the Wumpus cave
*/

%!  event_text(+Event)// is det.
%
%   The wording of Event, as Format-Arguments pairs.

event_text(turned(Facing)) --> ['You turn to face ~w.'-[Facing]].
event_text(entered(X-Y))   --> ['You feel your way to (~d, ~d).'-[X, Y]].
event_text(bumped)         --> ['Bump. The cave ends here, in cold rock.'-[]].
event_text(fell)           --> ['The floor is not there. You fall for a very long time.'-[]].
event_text(trapped)        --> ['The floor gives way, and you land hard in a pit.'-[]].
event_text(left_pit)       --> ['You haul yourself up to the lip of the pit.'-[]].
event_text(eaten)          --> ['Something warm and enormous turns over. The Wumpus is awake.'-[]].
event_text(took_gold)      --> ['You gather up the gold. It is heavier than it looks.'-[]].
event_text(shot(Facing, Hit)) -->
    ['Your only arrow hisses away to the ~w. '-[Facing]],
    (   { Hit == true }
    ->  ['A scream fills the cave, then nothing: the Wumpus is dead.'-[]]
    ;   ['It clatters on stone. The Wumpus is not in that line.'-[]]
    ).
event_text(ended(Fate, Score)) -->
    ending(Fate),
    [' Score: ~d.'-[Score]].
event_text(sensed(percept(_, _, Senses))) -->
    { findall(Line, ( sense_line(Sense, Line), memberchk(Sense, Senses) ), Lines) },
    (   { Lines == [] }
    ->  ['The air is still and clean.'-[]]
    ;   { atomic_list_concat(Lines, ' ', Text) },
        ['~w'-[Text]]
    ).
event_text(map(Caption, Briefing, Now, Trail)) -->
    { map_text(Briefing, Now, Trail, Text) },
    ['~s'-[Text]],
    caption(Caption).
event_text(refused(Reason)) -->
    reason(Reason).
event_text(help(Briefing)) -->
    { Briefing = briefing(Rules, _, _, _) },
    [ 'Find the gold in a dark cave. A breeze means a pit in one of the four cells '-[],
      'beside you; a stench means the Wumpus. '-[]
    ],
    terms(Briefing),
    ['~n  north, south, east, west   take a step'-[],
     '~n  go to 2 3, go home         walk over known ground to a cell'-[]],
    verbs(Rules),
    ['~n  odds, knowledge, why 2 3   the chances, what is proved, and the proof'-[],
     '~n  look, hint, undo'-[]].

% The legend is part of the map, so a page that draws its own cave leaves out both.
caption(bare) --> [].
caption(legend) -->
    ['~nB breeze (a pit is next door), S stench (so is the Wumpus), G glitter, ? within reach.'-[]].

ending(won)       --> ['The gold is yours, and you live to spend it.'-[]].
ending(died)      --> ['The cave keeps you.'-[]].
ending(left)      --> ['You leave the cave alive, with empty hands.'-[]].
ending(exhausted) --> ['Your strength is spent, and you crawl away with nothing.'-[]].

sense_line(breeze, 'A cold breeze tugs at your sleeve.').
sense_line(stench, 'A foul stench hangs in the air.').
sense_line(glitter, 'Something glitters!').
sense_line(trapped, 'You must climb before you can move.').

reason(game_over)              --> ['This cave is behind you.'-[]].
reason(no_such_action(simple)) --> ['Here you only move from cell to cell, or stop.'-[]].
reason(no_such_action(Rules))  --> { Rules \== simple }, way_out(Rules).
reason(out_of_reach(X-Y))      --> ['No known ground leads to (~d, ~d).'-[X, Y]].
reason(trapped)                --> ['You are at the bottom of a pit. Climb first.'-[]].
reason(no_arrow)               --> ['Your one arrow is spent.'-[]].
reason(unaimed)                --> ['Which way? Say: shoot north, east, south or west.'-[]].
reason(unseen(What))           --> { in_the_dark(What, Text) }, [Text-[]].
reason(no_gold)                --> ['Nothing glitters here.'-[]].
reason(no_way_out)             --> way_out(bth).
reason(no_rope)                --> way_out(aima).
reason(already_facing(Facing)) --> ['You already face ~w.'-[Facing]].
reason(already_there)          --> ['You are there already.'-[]].
reason(wall)                   --> ['That is solid rock.'-[]].

in_the_dark(wumpus, 'You will never see the Wumpus in time. You can smell it from the next cell.').
in_the_dark(pit, 'A pit cannot be seen in here. You can feel its breeze from the next cell.').
in_the_dark(gold, 'You will know the gold by its glitter.').
in_the_dark(gold_underfoot, 'The gold glitters at your feet. You have only to take it.').
in_the_dark(gold_in_hand, 'You have the gold in your fist. Look at it when you are out of here.').
in_the_dark(stone, 'You feel about, and find nothing loose to throw. Trust the breeze and the stench.').
in_the_dark(arrow, 'You have one shot, and it flies straight. Say: shoot north, east, south or west.').
in_the_dark(rope, 'The rope is made fast at (1, 1). Climb it there to get out.').
in_the_dark(rock, 'You go by feel and smell in here. Type look for what you sense.').

way_out(Rules) -->
    (   { Rules == bth }
    ->  ['There is no way out of this cave but the gold.'-[]]
    ;   ['The rope hangs at (1, 1): go home, and climb there.'-[]]
    ).

terms(briefing(simple, _, _, _)) -->
    ['Glitter means gold next door: step on it to win. Pits and Wumpuses kill.'-[]].
terms(briefing(aima, _, _, _)) -->
    { points(gold, Gold) },
    ['Both kill. Bring the gold back to (1, 1) and climb out for ~d points. '-[Gold]],
    costs.
terms(briefing(uci, Least-Most, _, _)) -->
    terms(briefing(aima, _, _, _)),
    [' Each side is ~d to ~d cells long: you find the walls by bumping.'-[Least, Most]].
terms(briefing(bth, _, _, PitCount)) -->
    { points(gold, Gold), cost(disaster, Fall) },
    [ 'The Wumpus kills. Each fall into one of the ~d pits costs ~d points, '-[PitCount, Fall],
      'and you climb out. Taking the gold wins ~d and ends the game. '-[Gold]
    ],
    costs.

costs -->
    { cost(action, Action), cost(arrow, Arrow) },
    ['Every step or turn costs ~d, and the arrow ~d more.'-[Action, Arrow]].

cost(Reason, Cost) :-
    points(Reason, Points),
    Cost is -Points.

verbs(Rules) -->
    (   { Rules == simple }
    ->  ['~n  stop                       give up'-[]]
    ;   { Rules == bth -> Climb = 'out of a pit' ; Climb = 'at the rope' },
        [ '~n  shoot north                loose your one arrow; it flies to the wall'-[],
          '~n  take gold, climb           where it glitters; ~w'-[Climb],
          '~n  forward, left, right       move as an agent does'-[]
        ]
    ).

%!  status_text(+Rules, +Now, +Score, -Text:string) is det.
%
%   Text is a few words for the status line.

status_text(Rules, percept(X-Y, _, Senses), Score, Text) :-
    format(string(Place), "cave (~d, ~d)", [X, Y]),
    format(string(Points), "score ~d", [Score]),
    findall(Item, ( member(Item, [arrow, gold]), memberchk(Item, Senses) ), Carried),
    (   Rules == simple
    ->  Text = Place
    ;   atomic_list_concat([Place, Points|Carried], ', ', Atom),
        atom_string(Atom, Text)
    ).
