:- module(articles,
          [ name_class/2,               % +Name, -Class
            has_article/1,              % +Name
            indefinite/2,               % +Name, -Article
            plural/2,                   % +Name, -Plural
            same_noun/2                 % +Word, +Other
          ]).
:- encoding(utf8).
:- use_module(library(lists), [append/3, last/2, member/2]).
:- use_module(words, [text_words/2]).

/** <module> What the spelling of a name says about its grammar

Pure. These are guesses, which a world can overrule.
*/

%!  name_class(+Name:string, -Class) is det.
%
%   Class is `proper` (Captain Bix), `unique` (the Soulstone), `plural`, `mass`
%   (some rum) or `common`.

name_class(Name, Class) :-
    split_string(Name, " ", "", Pieces),
    text_words(Name, Words),
    head_word(Words, Head),
    (   ( Words = [First|_], title(First) -> true ; memberchk(s, Words) ),
        personal(Pieces)
    ->  Class = proper
    ;   capitalised(Name)
    ->  Class = unique
    ;   singular(Head, _)
    ->  Class = plural
    ;   mass(Head)
    ->  Class = mass
    ;   Class = common
    ).

% A "bottle of rum" is a bottle.
head_word(Words, Head) :-
    (   append([First|Before], [Link|_], Words),
        memberchk(Link, [of, with, in, for, from, on])
    ->  last([First|Before], Head)
    ;   last([none|Words], Head)
    ).

% "Mara's locket" and "Captain Orme's log" are, but "Captain's Cabin" is not.
personal([First, Second|_]) :-
    capitalised(First),
    text_words(First, [Word|Ending]),
    (   title(Word)
    ->  Ending == [],
        capitalised(Second)
    ;   \+ memberchk(Word, [cook, founder, gardener, keeper, mate, miller, porter, servant, warden]),
        (   Ending == [s]
        ->  true
        ;   capitalised(Second),
            text_words(Second, [_, s])
        )
    ).

capitalised(Text) :-
    string_code(1, Text, Code),
    code_type(Code, upper).

title(Word) :-
    memberchk(Word, [ abbot, admiral, aunt, baron, bishop, brother, captain, colonel, count, countess,
                      dame, doctor, dr, duchess, duke, father, general, inspector, king, lady,
                      lieutenant, lord, madam, madame, major, master, miss, mister, mother, mr, mrs,
                      ms, prince, princess, prof, professor, queen, rev, saint, sergeant, sir,
                      sister, st, uncle
                    ]).

mass(Word) :-
    memberchk(Word, [ ale, ammunition, armor, armour, bacon, beef, beer, blood, brandy, bread, broth,
                      butter, chalk, charcoal, cheese, cider, clay, clothing, coal, coffee, dirt,
                      dust, equipment, firewood, flour, food, fuel, garlic, gin, glue, gold, grain,
                      grass, gravel, grease, grog, gunpowder, hay, honey, ice, ink, jam, jewellery,
                      jewelry, juice, kindling, luggage, mead, meat, medicine, milk, money, moss,
                      mud, oil, ointment, paint, pepper, petrol, poison, porridge, powder, rice,
                      rubbish, rubble, rum, salt, sand, seaweed, silver, smoke, snow, soap, soup,
                      stew, straw, sugar, tar, tea, tinder, tobacco, twine, vinegar, water, wax,
                      whiskey, whisky, wine, wood, wool
                    ]).

%!  plural(+Name:string, -Plural:string) is det.
%
%   Plural is more than one of Name: "boxes of nails".

plural(Name, Plural) :-
    (   once(sub_string(Name, Before, _, _, " of "))
    ->  sub_string(Name, 0, Before, _, Head),
        sub_string(Name, Before, _, 0, Tail)
    ;   Head-Tail = Name-""
    ),
    once(( member(One-Many, [ "s"-"ses", "x"-"xes", "ch"-"ches", "sh"-"shes", "ay"-"ays", "ey"-"eys",
                              "oy"-"oys", "y"-"ies", "ife"-"ives", "af"-"aves", "lf"-"lves",
                              "tooth"-"teeth", ""-"s"
                            ]),
           string_concat(Stem, One, Head)
         )),
    atomics_to_string([Stem, Many, Tail], Plural).

%   singular(+Plural, -Singular) is nondet.
%
%   The word Plural may be more than one Singular.

singular(Plural, Singular) :-
    atom(Plural),
    (   memberchk(Plural-Irregular, [ children-child, dice-die, feet-foot, geese-goose, men-man,
                                      mice-mouse, people-person, teeth-tooth, women-woman
                                    ])
    ->  Singular = Irregular
    ;   sub_atom(Plural, Before, 1, 0, s),
        Before > 1,
        \+ ( sub_atom(Plural, _, 2, 0, End), memberchk(End, [ss, is, us]) ),
        \+ memberchk(Plural, [atlas, canvas, gas, lens, thermos]),
        member(Many-One, [s-'', es-'', ies-y, ves-f, ves-fe]),
        atom_concat(Stem, Many, Plural),
        atom_concat(Stem, One, Singular)
    ).

%!  same_noun(+Word, +Other) is semidet.
%
%   The two words are one, but perhaps for their number.

same_noun(Word, Other) :-
    (   Word == Other
    ->  true
    ;   sub_atom(Word, 0, 1, _, Initial),       % which rules out most words cheaply
        sub_atom(Other, 0, 1, _, Initial),
        once(( singular(Word, Other) ; singular(Other, Word) ))
    ).

%!  has_article(+Name:string) is semidet.
%
%   Name brings its own, as "The Deep" does.

has_article(Name) :-
    split_string(Name, " ", "", [First, _|_]),
    memberchk(First, ["the", "The", "a", "an", "some", "your", "my"]).

%!  indefinite(+Name:string, -Article:string) is det.
%
%   Article is "a " or "an ", by the sound that Name begins with.

indefinite(Name, Article) :-
    string_lower(Name, Lower),
    (   begins(Lower, ["hour", "honest", "hono", "heir", "unid", "unim", "unin", "x-", "8"])
    ->  Article = "an "
    ;   string_code(1, Lower, First),
        memberchk(First, `aeiouéè`),
        \+ begins(Lower, [ "eu", "ewe", "once", "one ", "one-", "ubi", "uku", "uni", "ura", "uri",
                           "usa", "use", "usu", "ute", "uti", "uto"
                         ])
    ->  Article = "an "
    ;   Article = "a "
    ).

begins(Text, Starts) :-
    member(Start, Starts),
    sub_string(Text, 0, _, _, Start).
