// Italian, French and Portuguese, made by a language model and not reviewed by native speakers.
export default {
  "Play": ["Gioca", "Jouer", "Jogar"],
  "Score": ["Punti", "Marque", "Pontos"],
  "Rules": ["Regole", "Règles", "Regras"],
  "Language": ["Lingua", "Langue", "Língua"],
  "Close": ["Chiudi", "Fermer", "Fechar"],
  "Game": ["Gioco", "Jeu", "Jogo"],
  "Your rules": ["Le tue regole", "Vos règles", "As suas regras"],
  "Games": ["Giochi", "Jeux", "Jogos"],
  "Players": ["Giocatori", "Joueurs", "Jogadores"],
  "Variants": ["Varianti", "Variantes", "Variantes"],
  "Options": ["Opzioni", "Options", "Opções"],
  "The server does not answer. Is mazzo serve still running?": [
    "Il server non risponde. mazzo serve è ancora in esecuzione?",
    "Le serveur ne répond pas. mazzo serve tourne-t-il encore ?",
    "O servidor não responde. O mazzo serve ainda está a correr?",
  ],
};
