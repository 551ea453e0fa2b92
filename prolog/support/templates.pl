:- module(templates,
          [ text_template/3,            % +From, +To, -Template
            template_fault/3,           % +From, +To, -Fault
            reworded/3                  % +Templates, +Text0, -Text
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2]).

/** <module> Sentences with holes, and putting one in the place of another

Pure. A hole is a name in braces, and stands for part of one sentence.

    ?- text_template("You set {it} down.", "{It} hits the deck.", T),
       reworded([T], "Well. You set the oar down.", Text).
    Text = "Well. The oar hits the deck.".
*/

%!  text_template(+From:string, +To:string, -Template) is semidet.
%
%   Template turns the sentences From into To. Fails if a brace is unmatched.

text_template(From, To, template(Patterns, Pieces)) :-
    sentences(From, Sentences),
    maplist(sentence_pattern, Sentences, Patterns),
    pieces(To, Pieces).

sentence_pattern(Sentence-_, Pattern) :-
    pieces(Sentence, Pattern).

% Text and holes take turns, with text at both ends.
pieces(Text, [Start|Pieces]) :-
    split_string(Text, "{", "", [Start|Opened]),
    maplist(hole_and_text, Opened, Pairs),
    append(Pairs, Pieces).

hole_and_text(Opened, [hole(Name, Written), Text]) :-
    split_string(Opened, "}", "", [Written, Text]),
    string_lower(Written, Name).

%!  template_fault(+From, +To, -Fault:list) is semidet.
%
%   Fault says why From and To make no template.

template_fault(From, To, Fault) :-
    (   pieces(From, Old),
        pieces(To, New)
    ->  (   \+ ( member(Piece, Old), string(Piece), \+ normalize_space(string(""), Piece) )
        ->  Fault = ["the sentence to replace has no words"]
        ;   member(hole(Name, Written), New),
            \+ memberchk(hole(Name, _), Old)
        ->  Fault = ["the sentence to replace has no {", Written, "}"]
        )
    ;   Fault = ["each { needs one }"]
    ).

%!  reworded(+Templates:list, +Text0:string, -Text:string) is det.
%
%   Each sentence of Text0 is replaced by the first of Templates that fits it.

reworded(Templates, Text0, Text) :-
    sentences(Text0, Sentences),
    phrase(replaced(Sentences, Templates), Pieces),
    atomics_to_string(Pieces, Joined),
    split_string(Joined, "", "", [Whole]),
    ( string_concat(Trimmed, " ", Whole) -> Text = Trimmed ; Text = Whole ).

replaced([], _) -->
    [].
replaced([Sentence-Gap|Later], Templates) -->
    (   { member(template(Patterns, Pieces), Templates),
          fit(Patterns, [Sentence-Gap|Later], Rest, Holes, LastGap)
        }
    ->  ( { Pieces == [""] } -> [] ; filled(Pieces, Holes), [LastGap] ),
        replaced(Rest, Templates)
    ;   [Sentence, Gap],
        replaced(Later, Templates)
    ).

fit([[Start|Pattern]|Patterns], [Sentence-Gap|Later], Rest, Holes, LastGap) :-
    normalize_space(string(Plain), Sentence),      % the help is laid out in columns
    string_concat(Start, After, Plain),
    holes(Pattern, After, Own),
    (   Patterns == []
    ->  Rest-Holes-LastGap = Later-Own-Gap
    ;   append(Own, More, Holes),
        fit(Patterns, Later, Rest, More, LastGap)
    ).

% A hole ends at the first chance, so matching never goes back.
holes([], "", []).
holes([hole(Name, _), Next|Pattern], Text, [Name-Value|Holes]) :-
    ( Pattern == [] -> Left = 0 ; true ),
    once(( sub_string(Text, Length, _, Left, Next), Length > 0 )),
    sub_string(Text, 0, Length, _, Value),
    sub_string(Text, _, Left, 0, Rest),
    holes(Pattern, Rest, Holes).

filled([], _) -->
    [].
filled([Piece|Pieces], Holes) -->
    (   { Piece = hole(Name, Written) }
    ->  { memberchk(Name-Value, Holes), cased(Name, Written, Value, Cased) },
        [Cased]
    ;   [Piece]
    ),
    filled(Pieces, Holes).

% {Thing} begins a sentence, and {thing} does not.
cased(Name, Written, Value, Cased) :-
    (   Name \== Written
    ->  sub_string(Value, 0, 1, After, First),
        sub_string(Value, 1, After, 0, Rest),
        string_upper(First, Capital),
        string_concat(Capital, Rest, Cased)
    ;   string_concat("The ", Rest, Value)
    ->  string_concat("the ", Rest, Cased)
    ;   Cased = Value
    ).

%   sentences(+Text, -Sentences): each is Sentence-Gap, and a line ends one too.

sentences(Text, Sentences) :-
    split_string(Text, "\n", "", Lines),
    phrase(lines(Lines), Sentences).

lines([Line|Lines]) -->
    { split_string(Line, " ", "", Words) },
    (   { Lines == [] }
    ->  line(Words, "")
    ;   line(Words, "\n"),
        lines(Lines)
    ).

line(Words, End) -->
    (   { append(Start, [Next|Rest], Words), last(Start, Last), ends_sentence(Last) }
    ->  sentence(Start, " "),
        line([Next|Rest], End)
    ;   sentence(Words, End)
    ).

sentence(Words, Gap) -->
    { atomic_list_concat(Words, ' ', Atom), atom_string(Atom, Sentence) },
    [Sentence-Gap].

ends_sentence(Word) :-
    sub_string(Word, _, 1, 0, Mark),
    memberchk(Mark, [".", "?", "!"]),
    \+ memberchk(Word, ["Dr.", "Mr.", "Mrs.", "Ms.", "St."]).
