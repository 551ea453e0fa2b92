:- module(rephrasing,
          [ rephrased/4                 % +Scene, +Words, +It, -Better
          ]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- use_module(matching, [named_things/4]).
:- use_module(nouns, [noun_things/5]).
:- use_module(parser, [words_intent/2]).
:- use_module('../chambers/contract', [chamber_reads/2]).
:- use_module('../chambers/visit', [current_puzzle/3]).
:- use_module('../model/table', [world_list/3]).
:- use_module('../support/words', [words_phrase/2]).

/** <module> Other ways to say a thing, for a command that made no sense as it stood

Pure.
*/

max_words(40).                          % as every way to cut a sentence is tried

%!  rephrased(+Scene, +Words, +It:list, -Better:list) is semidet.
%
%   Better says what Words do, in an order or with names that the game knows.

rephrased(Scene, Words, It, Better) :-
    max_words(Max),
    length(Words, Length),
    Length =< Max,
    Scene = _-State,
    (   current_puzzle(State, Chamber, Puzzle)
    ->  words_intent(Words, verb(Verb, Noun)),
        words_phrase(Noun, Phrase),
        in_chamber(Verb, Phrase, Scene, Chamber, Puzzle, Better)
    ;   reordered(Words, Scene, It, Better)
    ),
    !.

% `porter, hello`
reordered(Words, Scene, It, Better) :-
    once(append(Name, [','|Said], Words)),
    \+ words_intent(Name, _),
    noun_things(Scene, talk, Name, It, found([_])),
    append([[talk, to], Name, [about], Said], Better).
% `give the porter the key`
reordered([Word|Words], Scene, It, [Word|Better]) :-
    words_intent([Word], verb(Verb, [])),
    memberchk(Verb, [give, show]),
    append([Who|Name], [What|Noun], Words),
    noun_things(Scene, talk, [Who|Name], It, found([_])),
    noun_things(Scene, Verb, [What|Noun], It, found(_)),
    append([What|Noun], [to, Who|Name], Better).

% The puzzle knows only `gold`, where the story speaks of the reward and the place.
in_chamber(take, Phrase, World-State, Chamber, Puzzle, [take, gold]) :-
    chamber_reads(Puzzle, [take, gold]),
    world_list(World, effects(Chamber, won), Effects),
    findall(Item, member(give(Item), Effects), Rewards),
    ( Phrase == [all] ; Phrase == [it] ; named_things(World-State, Rewards, Phrase, _) ).
in_chamber(Verb, Phrase, Scene, Chamber, _, [Command]) :-
    memberchk(Verb-Command, [drop-leave, get_off-leave, examine-look, search-look]),
    named_things(Scene, [Chamber], Phrase, _).
