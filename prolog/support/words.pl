:- module(words,
          [ text_words/2,               % +Text, -Words
            text_phrase/2,              % +Text, -Phrase
            words_phrase/2,             % +Words, -Phrase
            closest/3                   % +Word, +Candidates, -Closest
          ]).
:- encoding(utf8).
:- use_module(library(lists), [member/2]).

/** <module> Words, and near misses of them

Pure. Commands and the names in a world are cut into words in the same way,
so `take(iron_key)` and `Take the Iron Key` meet.
*/

%!  text_words(+Text, -Words:list) is det.
%
%   Words are the lower-case atoms and the integers in Text.

text_words(Text, Words) :-
    string_lower(Text, Lower),
    split_string(Lower, " \t\r\n\u00A0\uFEFF_-.,;:!?()[]'\"‘’“”", "", Pieces),
    pieces_words(Pieces, Words).

pieces_words([], []).
pieces_words([Piece|Pieces], Words) :-
    (   Piece == ""
    ->  Words = Rest
    ;   piece_word(Piece, Word),
        Words = [Word|Rest]
    ),
    pieces_words(Pieces, Rest).

piece_word(Piece, Word) :-
    (   Piece @< ":",                   % which spares most words the next test
        split_string(Piece, "", "0123456789", [""]),
        string_length(Piece, Length),
        Length =< 9
    ->  number_string(Word, Piece)
    ;   atom_string(Word, Piece)
    ).

%!  text_phrase(+Text, -Phrase:list) is det.
%!  words_phrase(+Words:list, -Phrase:list) is det.
%
%   Phrase is the words that tell one thing from another: all but the
%   articles, unless nothing else is there.

text_phrase(Text, Phrase) :-
    text_words(Text, Words),
    words_phrase(Words, Phrase).

words_phrase(Words, Phrase) :-
    (   without_articles(Words, Phrase),
        Phrase \== []
    ->  true
    ;   Phrase = Words
    ).

without_articles([], []).
without_articles([Word|Words], Phrase) :-
    ( article(Word) -> Phrase = Rest ; Phrase = [Word|Rest] ),
    without_articles(Words, Rest).

article(a).
article(an).
article(my).
article(some).
article(that).
article(the).
article(this).

%!  closest(+Word, +Candidates:list, -Closest) is semidet.
%
%   Closest is the first of Candidates that the fewest slips of the finger
%   would turn into Word. Longer words may hold more slips.

closest(Word, Candidates, Closest) :-
    downcase_atom(Word, Lower),
    atom_codes(Lower, Typed),
    length(Typed, Length),
    Allowed is min(2, Length // 3),
    between(0, Allowed, Slips),
    member(Closest, Candidates),
    atom_codes(Closest, Meant),
    within(Slips, Typed, Meant),
    !.

within(_, [], []).
within(Slips, [Same|Typed], [Same|Meant]) :-
    !,
    within(Slips, Typed, Meant).
within(Slips, Typed0, Meant0) :-
    Slips > 0,
    Left is Slips - 1,
    slip(Typed0, Meant0, Typed, Meant),
    within(Left, Typed, Meant).

slip([A, B|Typed], [B, A|Meant], Typed, Meant).     % swapped
slip([_|Typed], [_|Meant], Typed, Meant).           % wrong
slip([_|Typed], Meant, Typed, Meant).               % extra
slip(Typed, [_|Meant], Typed, Meant).               % missing
