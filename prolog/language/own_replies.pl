:- module(own_replies,
          [ own_reply/5,                % +Scene, +Words, +It, +Usual, -Reading
            reply_verb/4                % +World, +Words, -Verb, -Rest
          ]).
:- use_module(library(lists), [append/3, member/2, min_member/2, nth1/3]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module(nouns, [noun_things/5]).
:- use_module(own_words, [begins_own/2]).
:- use_module(parser, [is_short/1, second_noun/4, words_intent/2]).
:- use_module('../model/logic', [holds/3]).
:- use_module('../model/state', [state_ending/2, state_inside/2, state_room/2, warden_room/2]).
:- use_module('../model/table', [world_member/3, world_value/3]).
:- use_module('../rulebook', [allowed/6, is_action/1]).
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

%!  own_reply(+Scene, +Words, +It:list, +Usual, -Reading) is semidet.
%
%   The world has its own Reading of Words, in place of the Usual one. Each is
%   Named-Meaning, and a Meaning may be mean(Words) here.

own_reply(World-State, Words, It, Things-Usual, Named-Meaning) :-
    world_value(World, has_replies, _),
    is_short(Words),
    \+ ( Usual = commands(Commands),
         member(Command, Commands),
         ( Command = travel(_) ; allowed(World, State, player, Command, _, _) )
       ),
    state_ending(State, none),
    (   state_inside(State, none)
    ->  once(answer(World-State, Words, It, Things-Usual, Named, Answer))
    ;   best_reply(World-State, Words, It, Named, Answer),
        (   Named = [Thing]
        ->  state_inside(State, Chamber),
            memberchk(Thing, [Chamber, detail(Chamber, _)])
        ;   ( Usual = commands([idle(_)]) ; reply_verb(World, Words, _, []) )
        ->  true
        )
    ),
    ( Answer = say(Text) -> spoken(Text, Usual, Meaning) ; Meaning = Answer ).

answer(Scene, Words, It, _, Things, Answer) :-
    best_reply(Scene, Words, It, Things, Answer).
answer(Scene, [Verb, _|_], It, _-commands([idle(Whim)]), [], Answer) :-      % whatever was said
    memberchk(Whim, [say, shout]),
    best_reply(Scene, [Verb], It, [], Answer).
answer(Scene, _, _, [Thing]-commands([Command]), [Thing], Answer) :-
    (   Command = futile(_, About)
    ->  memberchk(About, [Thing, called(_)])
    ;   ( Command = refused(_) ; is_action(Command) )
    ),
    last_resort(Scene, Thing, Answer).
answer(Scene, Words, It, _-slip(_), [], Answer) :-
    Scene = World-_,
    \+ words_intent(Words, _),
    \+ begins_own(World, Words),
    once(reply_verb(World, Words, VerbWords, Rest)),
    atomic_list_concat(VerbWords, ' ', Verb),
    (   Rest == []
    ->  Answer = slip(missing(Verb))
    ;   ( second_noun(Rest, [Word|First], _, _) -> Noun = [Word|First] ; Noun = Rest ),
        noun_things(Scene, own, Noun, It, Result),
        (   Result = found([Thing|_])
        ->  ( last_resort(Scene, Thing, Answer) -> true ; Answer = slip(futile(own(Verb), Thing)) )
        ;   Answer = Result
        )
    ).

% What follows on a line may count on a thing taken or a door opened.
spoken(Text, Usual, commands(Events)) :-
    (   Usual = commands([Command]),
        memberchk(Command, [ take(_), drop(_), go(_), enter(_), open(_), lock(_), unlock(_),
                             refused(fixed(_)), futile(with(drop, _, _), _),
                             futile(with(throw, _, _), _)
                           ])
    ->  Events = [refused(said(Text))]
    ;   Usual == commands([listen])     % which must still tell of the Warden
    ->  Events = [answered(Text), listen]
    ;   Events = [answered(Text)]
    ).

% The reply that names most comes first, and then the earlier in the file.
best_reply(World-State, Words, It, Named, Answer) :-
    findall(Distance-Rank-Number-Things-Each,
            ( verb(World, Words, Verb, Distance, Rest),
              world_value(World, replies(Verb), Replies),
              nouns(World-State, Verb, Rest, It, Nouns, Second),
              nth1(Number, Replies, reply(Wanted, Conditions, Each)),
              fits(Wanted, Nouns, Verb-Second, World-State, It, Rank),
              \+ goes_elsewhere(Verb, Wanted, Second, Each),
              once(holds(Conditions, World, State)),
              pairs_keys(Nouns, Things)
            ),
            Found),
    min_member(_-_-_-Named-Answer, Found).

verb(World, Words, own(Own), 0, Rest) :-
    reply_verb(World, Words, Own, Rest).
verb(_, Words, Verb, Distance, Rest) :-
    words_intent(Words, Intent),
    (   Intent = verb(Name, Rest)
    ->  ( Verb-Distance = verb(Name)-0 ; akin(Name, Other), Verb-Distance = verb(Other)-1 )
    ;   Distance-Rest = 0-[],
        ( Intent == do(listen) -> Verb = verb(listen_to) ; Verb = Intent )
    ).

% With no reply to the first verb, one to the second will do.
akin(break, attack).    akin(burn, light).      akin(cut, attack).      akin(drop, put).
akin(force, open).      akin(greet, talk).      akin(kick, attack).     akin(lift, take).
akin(light, burn).      akin(put, drop).        akin(remove, take).     akin(show, give).
akin(stand_on, climb).  akin(taste, eat).       akin(taste, drink).     akin(unlock, open).
akin(set, put).

nouns(_, _, [], _, [], []).
nouns(Scene, Verb, [Word|Words], It, [Thing-Phrase], Second) :-
    ( second_noun([Word|Words], [], _, After) -> Rest = After ; Rest = [Word|Words] ),
    ( First-Second = Rest-[] ; second_noun(Rest, First, _, Second) ),
    First \== [],
    ( Verb = verb(Name) -> true ; Name = own ),
    noun_things(Scene, Name, First, It, found([Thing|Others])),
    ( Others == [] -> true ; Second \== [] ),
    ( Name == examine -> true ; present(Scene, Thing) ),
    words_phrase(First, Phrase).

% If `hang cloak` means on the hook, `hang cloak on door` does not.
goes_elsewhere(verb(Verb), [_], [Word|Words], mean(Meant)) :-
    memberchk(Verb, [drop, give, put, throw]),
    words_phrase([Word|Words], Place),
    \+ ( member(Each, Place), memberchk(Each, Meant) ).

present(_-State, Thing) :-
    ( Thing == warden -> state_room(State, Room), warden_room(State, Room) ; true ).

fits([], [], _, _, _, 0).
fits([Wanted|More], [Thing-Phrase], Verb-Second, Scene, It, Rank) :-
    (   Phrase == [Wanted],
        Thing \= detail(me, _)          % which may stand for its absence
    ->  Loose = 0
    ;   stands_for(Wanted, Thing, Loose)
    ),
    (   More = [Other]
    ->  Second \== [],
        once(second(Other, Verb, Second, Scene, It, AlsoLoose)),
        Rank is 2 * Loose + AlsoLoose
    ;   Rank is 2 * Loose + 1.5
    ).

stands_for(Wanted, Thing, Loose) :-
    (   ( Thing == Wanted ; Thing = detail(_, Wanted) )
    ->  Loose = 0
    ;   Wanted-Loose = anything-1,
        \+ memberchk(Thing, [me, detail(me, _)])
    ).

% The second noun may be a subject of talk, so it need not be in reach.
second(Wanted, _, Words, Scene, It, Loose) :-
    noun_things(Scene, own, Words, It, found([Thing])),
    present(Scene, Thing),
    stands_for(Wanted, Thing, Loose).
second(Wanted, Verb, Words, World-_, _, 0) :-
    (   ( world_value(World, name(Wanted), _) ; world_value(World, is_detail(Wanted), _) )
    ->  Verb == verb(talk)
    ;   true
    ),
    words_phrase(Words, Typed),
    ( text_phrase(Wanted, Phrase) ; world_member(World, phrases(Wanted), Phrase) ),
    forall(member(Word, Phrase), memberchk(Word, Typed)).

% What the world says to whatever else is tried on Thing in vain.
last_resort(World-State, Thing, Answer) :-
    world_member(World, replies(otherwise), reply([Wanted], Conditions, Answer)),
    stands_for(Wanted, Thing, _),
    present(World-State, Thing),
    holds(Conditions, World, State),
    !.
