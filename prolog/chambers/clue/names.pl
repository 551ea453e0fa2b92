:- module(clue_names,
          [ text_tokens/2,              % +Text, -Tokens
            text_words/2,               % +Text, -Words
            lexicon/3,                  % +Noun, +Spellings, -Lexicon
            with_nicknames/4,           % +Words, +Id, +Lexicon0, -Lexicon
            lookup/3,                   % +Lexicon, +Words, -Id
            named/3,                    % +Lexicon, +Words, -Id
            all_named/3,                % +Lexicon, +Tokens, -Ids
            three_named/3,              % +Lexicon, +Tokens, -Ids
            listed/3,                   % +Conjunction, +Items, -Text
            complain/2                  % +Format, +Arguments
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, last/2, member/2, numlist/3, reverse/2]).

/** <module> Names as people type them

Cards and players are found in any letter case, with or without a title, and
by any prefix that fits only one. A word is a lower-case atom. A token is a
word, a comma or a colon.
*/

%!  text_tokens(+Text, -Tokens) is det.
%
%   Tokens are the words of Text and the marks that separate its parts.

text_tokens(Text, Tokens) :-
    string_lower(Text, Lower),
    string_codes(Lower, Codes),
    phrase(tokens(Tokens), Codes).

tokens(Tokens) -->
    (   letters([First|More])
    ->  { atom_codes(Word, [First|More]), Tokens = [Word|Rest] },
        tokens(Rest)
    ;   [Code]
    ->  { mark(Code, Mark) -> Tokens = [Mark|Rest] ; Tokens = Rest },
        tokens(Rest)
    ;   { Tokens = [] }
    ).

letters(Codes) -->
    (   [Code], { letter(Code) }
    ->  { Codes = [Code|Rest] }, letters(Rest)
    ;   [Code], { apostrophe(Code) }
    ->  letters(Codes)
    ;   { Codes = [] }
    ).

% Unlike `alnum`, this class does not depend on the locale.
letter(Code) :-
    Code =\= 0'_,
    code_type(Code, prolog_identifier_continue).

apostrophe(0'\').
apostrophe(0x2019).

mark(0',, ',').
mark(0';, ',').
mark(0':, :).

%!  text_words(+Text, -Words) is det.
%
%   Words are the tokens of Text without the marks.

text_words(Text, Words) :-
    text_tokens(Text, Tokens),
    exclude(is_mark, Tokens, Words).

is_mark(',').
is_mark(:).

%!  lexicon(+Noun, +Spellings, -Lexicon) is det.
%
%   Lexicon finds things called Noun. Spellings is a list of Id-Names, with
%   the name to show first.

lexicon(Noun, Spellings, lexicon(Noun, Spellings, Forms)) :-
    findall(form(Words, Grade, Id),
            ( member(Id-Names, Spellings),
              member(Name, Names),
              text_words(Name, Written),
              form(Written, Grade, Words)
            ),
            Found),
    sort(Found, Forms).

form(Words, written, Words).
form(Words, bare, Bare) :-
    (   Words = [Title, Next|More], title(Title)
    ->  Untitled = [Next|More]
    ;   Untitled = Words
    ),
    (   Bare = Untitled
    ;   atomic_list_concat(Untitled, Joined), Bare = [Joined]
    ).
form([_|Words], tail, [Word|More]) :-
    append(_, [Word|More], Words),
    \+ filler(Word).

title(Word) :-
    memberchk(Word, [ the, miss, ms, mrs, mr, colonel, col, professor, prof, dr, doctor,
                      reverend, rev, monsieur, m, madame, mme, sergeant, sgt ]).

filler(Word) :-
    memberchk(Word, [',', the, a, an, and, with, in, at, by, of, for, using, it, was, that, did]).

%!  with_nicknames(+Words, +Id, +Lexicon0, -Lexicon) is det.
%
%   Each of Words also means Id, unless it is already the name of something.

with_nicknames(Words, Id, lexicon(Noun, Spellings, Forms0), lexicon(Noun, Spellings, Forms)) :-
    findall(form([Word], nickname, Id), member(Word, Words), Nicknames),
    append(Forms0, Nicknames, Forms).

% The closest kind of match decides, so `rev` is the revolver, not the reverend.
matches(lexicon(_, _, Forms), Words, Ids) :-
    (   member(Grade-Part, [written-whole, nickname-whole, bare-whole, bare-start, _-start]),
        findall(Id, ( member(form(Form, Grade, Id), Forms), spells(Part, Words, Form) ), Found),
        Found \== []
    ->  sort(Found, Ids)
    ;   Ids = []
    ).

spells(whole, Words, Words).
spells(start, [], _).
spells(start, [Typed|More], [Word|Words]) :-
    sub_atom(Word, 0, _, _, Typed),
    spells(start, More, Words).

%!  lookup(+Lexicon, +Words, -Id) is semidet.
%
%   Words name Id and nothing else.

lookup(Lexicon, Words, Id) :-
    Words \== [],
    matches(Lexicon, Words, [Id]).

%!  named(+Lexicon, +Words, -Id) is det.
%
%   As lookup/3, but throws an input error that says what was probably meant.

named(Lexicon, Words, Id) :-
    (   lookup(Lexicon, Words, Found)
    ->  Id = Found
    ;   misnamed(Lexicon, Words)
    ).

%!  all_named(+Lexicon, +Tokens, -Ids) is det.
%
%   Tokens name each of Ids in turn, with or without commas. Throws as named/3.

all_named(Lexicon, Tokens, Ids) :-
    (   Tokens == []
    ->  Ids = []
    ;   phrase(name(Lexicon, Id), Tokens, Rest)
    ->  Ids = [Id|More],
        all_named(Lexicon, Rest, More)
    ;   Tokens = [Word|Rest], filler(Word)
    ->  all_named(Lexicon, Rest, Ids)
    ;   Tokens = [Word|_],
        misnamed(Lexicon, [Word])
    ).

%!  three_named(+Lexicon, +Tokens, -Ids) is nondet.
%
%   Ids is a way to read Tokens as three names: `rev green hall` has only one.

three_named(Lexicon, Tokens, [A, B, C]) :-
    phrase(( fillers, name(Lexicon, A), fillers, name(Lexicon, B),
             fillers, name(Lexicon, C), fillers
           ),
           Tokens).

fillers --> [].
fillers --> [Word], { filler(Word) }, fillers.

% Longest first. A filler alone names only what is spelt just so.
name(Lexicon, Id, Tokens, Rest) :-
    leading_words(Tokens, 8, Longest),
    reverse(Longest, Backwards),
    append(_, [Last|Before], Backwards),
    reverse([Last|Before], Words),
    (   filler(Last)
    ->  Lexicon = lexicon(_, _, Forms),
        memberchk(form(Words, written, Id), Forms)
    ;   lookup(Lexicon, Words, Id)
    ),
    append(Words, Rest, Tokens).

leading_words(Tokens, Most, Words) :-
    (   Most > 0, Tokens = [Word|Rest], \+ is_mark(Word)
    ->  Words = [Word|More],
        Fewer is Most - 1,
        leading_words(Rest, Fewer, More)
    ;   Words = []
    ).

misnamed(Lexicon, Words) :-
    Lexicon = lexicon(Noun, Spellings, Forms),
    atomic_list_concat(Words, ' ', Typed),
    matches(Lexicon, Words, Ids),
    (   Words == []
    ->  complain("a ~w is missing", [Noun])
    ;   Ids \== []
    ->  shown_names(Spellings, Ids, Choices),
        complain("'~w' could be ~w", [Typed, Choices])
    ;   nearest(Forms, Typed, Nearest)
    ->  shown_names(Spellings, Nearest, Choices),
        complain("no ~w is called '~w'. Did you mean ~w?", [Noun, Typed, Choices])
    ;   findall(Id, member(Id-_, Spellings), All),
        shown_names(Spellings, All, Choices),
        complain("no ~w is called '~w'. Choose from ~w", [Noun, Typed, Choices])
    ).

shown_names(Spellings, Ids, Text) :-
    findall(Name, ( member(Id-[Name|_], Spellings), memberchk(Id, Ids) ), Names),
    listed(or, Names, Text).

nearest(Forms, Typed, Ids) :-
    atom_length(Typed, Length),
    Length =< 40,
    findall(Distance-Id,
            ( member(form(Words, _, Id), Forms),
              atomic_list_concat(Words, ' ', Form),
              slips(Typed, Form, Distance),
              Distance =< (Length + 1) // 3
            ),
            Near),
    sort(Near, [Least-_|_]),
    findall(Id, member(Least-Id, Near), Ids).

% The edit distance, except that the right letters in the wrong order are one slip.
slips(Typed, Form, Distance) :-
    maplist(atom_chars, [Typed, Form], [Froms, Tos]),
    (   msort(Froms, Letters), msort(Tos, Letters)
    ->  Distance = 1
    ;   length(Tos, Length),
        numlist(0, Length, FirstRow),
        foldl(next_row(Tos), Froms, FirstRow, LastRow),
        last(LastRow, Distance)
    ).

next_row(Tos, Char, [Corner|Above], [Left|Row]) :-
    Left is Corner + 1,
    row_cells(Tos, Above, Char, Corner, Left, Row).

row_cells([], _, _, _, _, []).
row_cells([To|Tos], [Up|Above], Char, Corner, Left, [Cell|Row]) :-
    (   To == Char
    ->  Cell = Corner
    ;   Cell is 1 + min(Corner, min(Up, Left))
    ),
    row_cells(Tos, Above, Char, Up, Cell, Row).

%!  listed(+Conjunction, +Items, -Text:string) is det.
%
%   Text is Items as English lists them: "a, b or c".

listed(Conjunction, Items, Text) :-
    (   append([First|Middle], [Last], Items)
    ->  atomic_list_concat([First|Middle], ', ', Front),
        format(string(Text), "~w ~w ~w", [Front, Conjunction, Last])
    ;   atomics_to_string(Items, Text)
    ).

%!  complain(+Format, +Arguments) is det.
%
%   Throw an input error with this wording.

complain(Format, Arguments) :-
    format(string(Message), Format, Arguments),
    throw(echoes_error(input, Message)).
