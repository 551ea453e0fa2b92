:- module(wits,
          [ make_wits/2, set_wits_fields/3,
            wits_belief/2, wits_known/2, wits_percepts/2, wits_lead/2, wits_errand/2, wits_deed/2,
            wits_fooled/2, wits_wary/2, wits_stuns/2, wits_warned/2, wits_heels/2,
            wits_recovering/1,          % +Wits
            lead_age/3,                 % +Wits, +Turn, -Age
            wits_mood/3                 % +Wits, +Turn, -Mood
          ]).
:- use_module(library(record)).
:- use_module('../support/inlining', [inline/1]).

/** <module> All that a listening Warden has in its head

Pure. It is part of the state, so undo, saves and proofs meet the same Warden.

  | belief   | Spot-Weight, the heaviest first. A spot is a room, or hidden(Room)    |
  | known    | known(Places, Open, Marks): those fields of a state, as it last knew  |
  | percepts | what it sensed this turn; listener/senses.pl lists the kinds          |
  | lead     | lead(Percept, Turn, Rooms), its latest news of the player, or `none`  |
  | errand   | errand(Aim, Goals, Plan, Thought, Lead), or `none`                    |
  | deed     | this turn: step(Step, Source), thought, struck, fumbled(Room), rested |
  | fooled   | the things whose clatter it has followed                              |
  | wary     | how often it has found the player hiding                              |
  | stuns    | how often it has been stunned                                         |
  | heels    | rises each turn that it sees the player, and falls each other turn    |
  | warned   | `true` if the player could hear it before moving                      |

Thought is thought(Expanded, Owed): the nodes that Plan took, and the turns that
it must still stand for them. Lead is the lead that it had when it chose Goals.
*/

:- record wits(belief, known, percepts=[], lead=none, errand=none, deed=none, fooled=[], wary=0,
               stuns=0, warned=true, heels=0).
:- inline(record(wits)).

%!  wits_recovering(+Wits) is semidet.
%
%   It has just struck, or let slip a player dragged from hiding, and must rest a turn.

wits_recovering(Wits) :-
    wits_deed(Wits, Deed),
    memberchk(Deed, [struck, fumbled(_)]).

%!  lead_age(+Wits, +Turn, -Age:integer) is semidet.
%
%   It had news of the player Age turns ago, which is lately enough to act on.

lead_age(Wits, Turn, Age) :-
    wits_lead(Wits, lead(_, Then, _)),
    Age is Turn - Then,
    Age =< 12.

%!  wits_mood(+Wits, +Turn, -Mood) is det.
%
%   Mood is `thinking`, `sure`, `suspicious` or `wandering`.

wits_mood(Wits, Turn, Mood) :-
    (   wits_deed(Wits, thought)
    ->  Mood = thinking
    ;   lead_age(Wits, Turn, Age)
    ->  (   Age =< 1,
            wits_lead(Wits, lead(_, _, [Spot])),
            wits_belief(Wits, [Spot-_|_])
        ->  Mood = sure
        ;   Mood = suspicious
        )
    ;   Mood = wandering
    ).
