### The computer players who have names. They keep those in every language, but for a title.

## Names

boudreaux = Boudreaux
    .gender = masculine
    .of = de Boudreaux
cajun-kate = Cajun Kate
    .gender = feminine
    .of = de Cajun Kate
big-al = Big Al
    .gender = masculine
    .of = de Big Al
tante-rose = Tante Rose
    .gender = feminine
    .of = de Tante Rose
thibodeaux = Thibodeaux
    .gender = masculine
    .of = de Thibodeaux
miss-odile = Miss Odile
    .gender = feminine
    .of = de Miss Odile
t-boy = T-Boy
    .gender = masculine
    .of = de T-Boy
doc-fontenot = Doc Fontenot
    .gender = masculine
    .of = de Doc Fontenot
mawmaw = Mawmaw
    .gender = feminine
    .of = de Mawmaw
cap-theriot = Cap Theriot
    .gender = masculine
    .of = de Cap Theriot
fiddlin-lu = Fiddlin’ Lu
    .gender = feminine
    .of = de Fiddlin’ Lu
the-judge = Le Juge
    .gender = masculine
    .of = du Juge
miss-zelie = Miss Zélie
    .gender = feminine
    .of = de Miss Zélie
silk-landry = Silk Landry
    .gender = masculine
    .of = de Silk Landry

## Styles of play

tight =
    { GENDER($who) ->
        [feminine] Prudente : attend de bonnes cartes
       *[masculine] Prudent : attend de bonnes cartes
    }
loose = Large : joue beaucoup de mains
bluffer =
    { GENDER($who) ->
        [feminine] Bluffeuse : n’a peut-être rien
       *[masculine] Bluffeur : n’a peut-être rien
    }
caller =
    { GENDER($who) ->
        [feminine] Curieuse : veut toujours voir
       *[masculine] Curieux : veut toujours voir
    }
steady = Impassible : ne laisse rien voir

## Table talk. Each line is one saying, short enough for a bubble of one line.

says = { $who } : « { $saying } »
boudreaux-says =
    { $occasion ->
        [playing]
            Mais, cofaire pas ?
            Allons !
            Ça va faire.
        [folding]
            Même moi, je peux pas.
            Pas bon, ça.
        [winning]
            Laissez les bons temps !
            Ça, c’est bon !
       *[losing]
            Ça va, ça vient, cher.
            Mais, jamais !
    }
cajun-kate-says =
    { $occasion ->
        [playing]
            Essaie voir, cher.
            T’as pas peur ?
            Je l’ai. Peut-être.
        [folding]
            Pour cette fois.
            Je t’avais, pourtant.
        [winning]
            Tu sauras jamais.
            Merci, mon cœur.
       *[losing]
            Fallait essayer.
            Tu m’as attrapée.
    }
big-al-says =
    { $occasion ->
        [playing]
            Faut que je voie ça.
            Je suis paré.
            Je suis là pour jouer.
        [folding]
            Ça me fait de la peine.
            Ah, tonnerre !
        [winning]
            Je paie le souper.
            Je connaissais, moi.
       *[losing]
            Fallait que je voie.
            Asteur, je connais.
    }
tante-rose-says =
    { $occasion ->
        [playing]
            Ça fera l’affaire.
            Gare à vous-autres.
        [folding]
            Pas avec ça.
            Je peux espérer, bébé.
            Patience.
        [winning]
            La patience paie.
            Comme ça, oui.
       *[losing]
            Jamais de la vie.
            Hum.
    }
thibodeaux-says =
    { $occasion ->
        [playing]
            Gros poisson icitte.
            Moi, mentir ?
            Sauve-toi vite.
        [folding]
            Trop cher pour moi.
            Une autre fois.
        [winning]
            Pas l’ombre d’un doute.
            Il a mordu !
       *[losing]
            Il m’a échappé.
            Qui c’est qu’a coupé ?
    }
miss-odile-says =
    { $occasion ->
        [playing]
            S’il le faut.
            Je crois que oui.
        [folding]
            Non, merci bien.
            Bon Dieu, non.
            Je me repose un brin.
        [winning]
            Vous êtes bien bons.
            Pour l’église.
       *[losing]
            Quel mal élevé.
            Pauvre bête.
    }
t-boy-says =
    { $occasion ->
        [playing]
            Allons-y !
            Je suis dedans !
            Lâche pas la patate !
        [folding]
            C’est ennuyant.
            Bon, ça va.
        [winning]
            Aïe-yi !
            De quoi pour le char !
       *[losing]
            Dis pas à Mame.
            Adieu, la pirogue.
    }
doc-fontenot-says =
    { $occasion ->
        [playing]
            Voyons voir.
            Cas curieux.
            J’observe.
        [folding]
            Plus de pouls.
            Ordre du docteur.
        [winning]
            Mes honoraires.
            Bon diagnostic.
       *[losing]
            Mauvais diagnostic.
            Ça va piquer.
    }
mawmaw-says =
    { $occasion ->
        [playing]
            Je reste avec toi.
            Fais voir, bébé.
        [folding]
            Mon gombo m’appelle.
            Allez, vous-autres.
        [winning]
            Garde donc ça !
            Reprends du riz.
       *[losing]
            C’est bien, mon petit.
            Je t’ai montré ça.
    }
cap-theriot-says =
    { $occasion ->
        [playing]
            Larguez tout.
            Ça mord.
        [folding]
            Rejette-le.
            Trop petit pour garder.
        [winning]
            Dans la seine.
            Belle prise !
       *[losing]
            Ma ligne a cassé.
            La marée a baissé.
    }
fiddlin-lu-says =
    { $occasion ->
        [playing]
            Allons danser ?
            Suis la cadence.
        [folding]
            Je saute cette danse.
            Ça sonne faux.
        [winning]
            Fais do-do !
            Pour les musiciens.
       *[losing]
            Une corde a cassé.
            J’ai manqué le pas.
    }
the-judge-says =
    { $occasion ->
        [playing]
            Accordé.
            Poursuivez.
        [folding]
            Rejeté.
            Faute de preuves.
        [winning]
            Ainsi jugé.
            Affaire classée.
       *[losing]
            Je ferai appel.
            Je proteste.
    }
miss-zelie-says =
    { $occasion ->
        [playing]
            Je l’ai vu venir.
            Les cartes disent oui.
        [folding]
            C’est pas écrit.
            Mauvais gris-gris.
        [winning]
            Comme prédit.
            La chance sourit.
       *[losing]
            C’est brumeux, à soir.
            J’ai mal lu le marc.
    }
silk-landry-says =
    { $occasion ->
        [playing]
            On y va ?
            Volontiers.
        [folding]
            Une autre fois.
            Après vous.
        [winning]
            Bien obligé.
            Doux comme le fleuve.
       *[losing]
            Bien joué, l’ami.
            La nuit est jeune.
    }
