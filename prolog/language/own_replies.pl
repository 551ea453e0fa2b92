:- module(own_replies,
          [ own_reply/5,                % +Scene, +Words, +It, -Named, -Answer
            last_resort/3,              % +Scene, +Thing, -Answer
            reply_verb/4                % +World, +Words, -Verb, -Rest
          ]).
:- use_module(library(lists), [append/3, member/2, min_member/2, nth1/3]).
:- use_module(nouns, [noun_things/5]).
:- use_module(parser, [preposition/1, words_intent/2]).
:- use_module('../model/logic', [holds/3]).
:- use_module('../model/state', [state_room/2, warden_room/2]).
:- use_module('../model/table', [world_member/3, world_value/3]).
:- use_module('../support/words', [text_phrase/2, words_phrase/2]).

/** <module> Which of a world's replies fits a command

Pure. An Answer is say(Text), or mean(Words) for a synonym.
*/

%!  reply_verb(+World, +Words, -Verb:list, -Rest:list) is nondet.
%
%   Words are a Verb that only World's replies know, and then Rest.

reply_verb(World, [First|Words], [First|More], Rest) :-
    world_value(World, reply_verbs(First), Repeated),
    sort(0, @>, Repeated, LongestFirst),
    member(More, LongestFirst),
    append(More, Rest, Words).

%!  own_reply(+Scene, +Words, +It:list, -Named:list, -Answer) is semidet.
%
%   The reply that names most of what Words name comes first, and then the
%   earlier in the file.

own_reply(World-State, Words, It, Named, Answer) :-
    findall(Rank-Number-Things-Each,
            ( verb(World, Words, Verb, Rest),
              world_value(World, replies(Verb), Replies),
              nouns(World-State, Verb, Rest, It, Things, Second),
              nth1(Number, Replies, reply(Wanted, Conditions, Each)),
              fits(Wanted, Things, Second, World-State, It, Rank),
              once(holds(Conditions, World, State))
            ),
            Found),
    min_member(_-_-Named-Answer, Found).

verb(World, Words, Verb, Rest) :-
    (   reply_verb(World, Words, Own, Rest),
        Verb = own(Own)
    ;   words_intent(Words, Intent),
        (   Intent = verb(Name, Rest)
        ->  Verb = verb(Name)
        ;   Verb-Rest = Intent-[]
        )
    ).

nouns(_, _, [], _, [], []).
nouns(Scene, Verb, [Word|Words], It, [Thing], Second) :-
    ( preposition(Word) -> Rest = Words ; Rest = [Word|Words] ),
    (   First-Second = Rest-[]
    ;   append(First, [Preposition|Second], Rest),
        preposition(Preposition)
    ),
    First \== [],
    ( Verb = verb(Name) -> true ; Name = own ),
    noun_things(Scene, Name, First, It, found([Thing])),
    ( Name == examine -> true ; present(Scene, Thing) ).

present(_-State, Thing) :-
    ( Thing == warden -> state_room(State, Room), warden_room(State, Room) ; true ).

fits([], [], _, _, _, 0).
fits([Wanted|More], [Thing], Second, Scene, It, Rank) :-
    stands_for(Wanted, Thing, Loose),
    (   More = [Other]
    ->  Second \== [],
        once(second(Other, Second, Scene, It, AlsoLoose)),
        Rank is 2 * Loose + AlsoLoose
    ;   Rank is 2 * Loose + 1.5
    ).

stands_for(Wanted, Thing, Loose) :-
    (   ( Thing == Wanted ; Thing = detail(_, Wanted) )
    ->  Loose = 0
    ;   Wanted-Loose = anything-1
    ).

% The second noun may be a subject of talk, so it need not be in reach.
second(Wanted, Words, Scene, It, Loose) :-
    noun_things(Scene, own, Words, It, found([Thing])),
    present(Scene, Thing),
    stands_for(Wanted, Thing, Loose).
second(Wanted, Words, World-_, _, 0) :-
    Wanted \== anything,
    \+ world_value(World, is_detail(Wanted), _),
    \+ world_value(World, name(Wanted), _),
    words_phrase(Words, Typed),
    text_phrase(Wanted, Phrase),
    forall(member(Word, Phrase), memberchk(Word, Typed)).

%!  last_resort(+Scene, +Thing, -Answer) is semidet.
%
%   The world gives Answer to whatever else is tried on Thing in vain.

last_resort(World-State, Thing, Answer) :-
    world_member(World, replies(otherwise), reply([Wanted], Conditions, Answer)),
    stands_for(Wanted, Thing, _),
    present(World-State, Thing),
    holds(Conditions, World, State),
    !.
