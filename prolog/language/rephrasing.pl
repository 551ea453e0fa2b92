:- module(rephrasing,
          [ rephrased/4,                % +Scene, +Words, +It, -Better
            overheard/4                 % +Scene, +Meaning, +Words, -Addressed
          ]).
:- use_module(library(lists), [append/2, append/3, member/2, subtract/3]).
:- use_module(matching, [named_things/4]).
:- use_module(nouns, [is_a_name/2, noun_things/5]).
:- use_module(parser, [is_short/1, words_intent/2]).
:- use_module('../chambers/contract', [chamber_reads/2]).
:- use_module('../chambers/visit', [current_puzzle/3]).
:- use_module('../model/state', [is_with_warden/1]).
:- use_module('../model/table', [world_list/3]).
:- use_module('../support/words', [words_phrase/2]).
:- autoload(idioms, [idiom/2]).
:- autoload(thesaurus, [plainer/2]).

/** <module> Other ways to say a thing, for a command that made no sense as it stood

Pure.
*/

%!  rephrased(+Scene, +Words, +It:list, -Better:list) is semidet.
%
%   Better says what Words do, in an order or with names that the game knows.

rephrased(Scene, Words, It, Better) :-
    is_short(Words),
    Scene = _-State,
    (   addressed(Words, Scene, It, Better)
    ->  true
    ;   current_puzzle(State, Chamber, Puzzle)
    ->  (   idiom(Words, Better)
        ;   words_intent(Words, do(go(up))),
            chamber_reads(Puzzle, [take, gold]),
            Better = [climb]
        ;   words_intent(Words, verb(Verb, Noun)),
            words_phrase(Noun, Phrase),
            in_chamber(Verb, Phrase, Scene, Chamber, Puzzle, Better)
        )
    ;   idiom(Words, Better)
    ;   reordered(Words, Scene, It, Better)
    ),
    !.

%!  overheard(+Scene, +Meaning, +Words, -Addressed:list) is semidet.
%
%   Words were spoken to nobody with the Warden in the room, so they are said to it.

overheard(_-State, Meaning, [_|Said], [talk, to, warden, about|Said]) :-
    memberchk(Meaning, [ commands([idle(say)]), commands([idle(greet)]), commands([idle(shout)]),
                         commands([idle(apologise)]), slip(missing(talk))
                       ]),
    is_with_warden(State).

% `porter, hello`
addressed(Words, Scene, It, Better) :-
    once(append(Name, [','|Said], Words)),
    \+ words_intent(Name, _),
    noun_things(Scene, talk, Name, It, found([_])),
    append([[talk, to], Name, [about], Said], Better).
% `ask the porter what happened`
addressed([Word|Words], Scene, It, [Word|Better]) :-
    memberchk(Word, [ask, tell]),
    \+ memberchk(about, Words),
    append([Who|Name], [First|Said], Words),
    noun_things(Scene, talk, [Who|Name], It, found([_])),
    append([Who|Name], [about, First|Said], Better).

% `give the porter the key`
reordered([Word|Words], Scene, It, [Word|Better]) :-
    words_intent([Word], verb(Verb, [])),
    memberchk(Verb, [give, show]),
    append([Who|Name], [What|Noun], Words),
    noun_things(Scene, talk, [Who|Name], It, found([_])),
    noun_things(Scene, Verb, [What|Noun], It, found(_)),
    append([What|Noun], [to, Who|Name], Better).

% `ask about the bell` and `who are you`
reordered([Word|Words], _-State, _, [ask, warden, about|Words]) :-
    once(( memberchk(you, Words)
         ; Words = [_, your|_]
         ; memberchk(Word, [beg, plead, promise, swear])
         ; ( Words = [about|_] ; Words = [for|_] ), words_intent([Word], verb(talk, []))
         )),
    is_with_warden(State).
% `look closely at it`. Not `quietly`, for there is a quiet way to walk.
reordered(Words, _, _, Better) :-
    subtract(Words, [ again, carefully, closely, closer, gently, hard, harder, here, just, loudly, more,
                      now, outside, overhead, quickly, slowly, softly, there, thoroughly
                    ],
             Better),
    Better \== Words,
    Better \== [].
% `set the stool upright` and `pull back the curtain`
reordered([Verb|Words], _, _, [Verb|Better]) :-
    ( append(Better, [Particle], Words) ; Words = [Particle|Better] ),
    memberchk(Particle, [apart, around, aside, back, clean, dry, off, out, over, round, up, upright]),
    words_intent([Verb], verb(Known, [])),
    \+ memberchk(Known, [drop, enter, take, travel]).
% `try to open it`
reordered(Words, _, _, [Verb|Better]) :-
    member(Lead, [[try, to], [try], [i, want, to], [can, i], [let, s], [i]]),
    append(Lead, [Verb|Better], Words),
    words_intent([Verb|Better], _).
reordered(Words, Scene, _, Better) :-
    \+ words_intent(Words, _),
    \+ is_a_name(Scene, Words),
    plainer(Words, Better).

% The puzzle knows only `gold`, where the story speaks of the reward and the place.
in_chamber(Verb, Phrase, World-State, Chamber, Puzzle, [Verb, gold]) :-
    memberchk(Verb, [examine, find, take]),
    chamber_reads(Puzzle, [take, gold]),
    world_list(World, effects(Chamber, won), Effects),
    findall(Item, member(give(Item), Effects), Rewards),
    ( Phrase == [all] ; Phrase == [it] ; named_things(World-State, Rewards, Phrase, _) ).
in_chamber(Verb, [rope], _, _, Puzzle, [climb]) :-
    memberchk(Verb, [climb, use]),
    chamber_reads(Puzzle, [take, gold]).
in_chamber(Verb, [], _, _, _, [leave]) :-
    memberchk(Verb, [get_off, stand_on]).
in_chamber(enter, [], _, _, _, [look]).
in_chamber(Verb, Phrase, Scene, Chamber, _, [Command]) :-
    memberchk(Verb-Command, [drop-leave, get_off-leave, examine-look, search-look]),
    named_things(Scene, [Chamber], Phrase, _).
in_chamber(Verb, _, _, _, Puzzle, [examine, dark]) :-   % which says that it is too dark to see
    memberchk(Verb, [examine, find, search]),
    chamber_reads(Puzzle, [examine, dark]).
in_chamber(Verb, [_|_], _, _, _, [look]) :-
    memberchk(Verb, [examine, listen_to, search, smell, touch]).
