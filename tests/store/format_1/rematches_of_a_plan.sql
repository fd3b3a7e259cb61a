-- Saved by release 1.0.0. Its keys were made for this file alone. Never edit it.
-- Blue won the one planned race, and Red won two rematches.
-- shown: {"races":{"1":{"winner":"blue","phase":"finished","turn":1,"step":"3.2","pad":[],"names":{"red":{"1":"Maria","2":"Tom","3":"Aylin"},"yellow":{"1":"Jonas","2":"Mei","3":"Omar"},"blue":{"1":"Greta","2":"Luca","3":"Zoë"}},"lines":{"red":[1,2,3],"yellow":[1,2,3],"blue":[1,2,3]}},"2":{"winner":"red","phase":"finished","turn":1,"step":"5.2","pad":[],"names":{"red":{"1":"Maria","2":"Tom","3":"Aylin"},"yellow":{"1":"Jonas","2":"Mei","3":"Omar"},"blue":{"1":"Greta","2":"Luca","3":"Zoë"}},"lines":{"red":[1,2,3],"yellow":[1,2,3],"blue":[1,2,3]}},"3":{"winner":"red","phase":"finished","turn":1,"step":"7.2","pad":[],"names":{"red":{"1":"Maria","2":"Tom","3":"Aylin"},"yellow":{"1":"Jonas","2":"Mei","3":"Omar"},"blue":{"1":"Greta","2":"Luca","3":"Zoë"}},"lines":{"red":[1,2,3],"yellow":[1,2,3],"blue":[1,2,3]}}},"people":{"1":"Maria","2":"Tom","3":"Aylin","4":"Jonas","5":"Mei","6":"Omar","7":"Greta","8":"Luca","9":"Zoë"}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 06:30:40.549438+00:00');
CREATE TABLE "fixtures" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "fixtures" VALUES(1,'{"stage":"series","round":1,"number":1,"teams":[1,2,3],"winners_of":[],"race":1}',1973791768);
CREATE TABLE "keys" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "keys" VALUES('JIVkp3gRUmR2IEnIi2P3Bg','{"role":"referee","number":1}',1667775567);
INSERT INTO "keys" VALUES('7s8we08koF0b4Y1PtWnrAE','{"role":"referee","number":2}',1546252003);
INSERT INTO "keys" VALUES('4oL2mQHkdcPofe1pq3JjWL','{"role":"watch","number":1}',2632568149);
INSERT INTO "keys" VALUES('rboUVa2KDzaJVoA0yBGHbu','{"role":"watch","number":2}',3744524412);
INSERT INTO "keys" VALUES('mmm0Z1dfGPjQeI7L2ZKuhE','{"role":"signup","number":1}',3370157229);
INSERT INTO "keys" VALUES('p8G8xBvFp0HFVBaM73sS8A','{"role":"team","number":1}',3028466345);
INSERT INTO "keys" VALUES('FkAn4qzKAgP9AabsER9AyE','{"role":"team","number":2}',2961656504);
INSERT INTO "keys" VALUES('j9XjnhLgPNtZeMwcSYEhV1','{"role":"team","number":3}',1205679319);
CREATE TABLE log (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            sender TEXT NOT NULL,
            id TEXT NOT NULL,
            type TEXT NOT NULL,
            race INTEGER,
            events TEXT,
            at REAL NOT NULL,
            crc INTEGER NOT NULL,
            UNIQUE (sender, id)
        );
INSERT INTO "log" VALUES(1,'referee:1','1b3887fc4ff60ee0','add_people',NULL,NULL,1798863254.0,1201533115);
INSERT INTO "log" VALUES(2,'referee:1','8e1097cbbd389188','form_teams',NULL,NULL,1798863261.0,646326883);
INSERT INTO "log" VALUES(3,'referee:1','600913050e886100','start_fixture',1,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"],["blue"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3},"blue":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798863268.0,1372202110);
INSERT INTO "log" VALUES(4,'referee:1','779abce1b4b6e71d','win',1,'[{"type":"won","worm":"blue","by_decision":true}]',1798863275.0,3903345919);
INSERT INTO "log" VALUES(5,'referee:1','3a6d7960716eb64d','rematch',2,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"],["blue"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3},"blue":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798863282.0,1012465764);
INSERT INTO "log" VALUES(6,'referee:1','e4b83a2cc6b9c661','win',2,'[{"type":"won","worm":"red","by_decision":true}]',1798863289.0,2992938709);
INSERT INTO "log" VALUES(7,'referee:1','87faa309d4841e4c','rematch',3,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"],["blue"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3},"blue":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798863296.0,989221886);
INSERT INTO "log" VALUES(8,'referee:1','5c8020c013cc5ae7','win',3,'[{"type":"won","worm":"red","by_decision":true}]',1798863303.0,2774936193);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":null,"signup_open":false,"countdown":0,"assistants":false,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":"","last_person":9}',2638780184);
CREATE TABLE "people" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "people" VALUES(1,'{"name":"Maria","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',321761858);
INSERT INTO "people" VALUES(2,'{"name":"Tom","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2036133956);
INSERT INTO "people" VALUES(3,'{"name":"Aylin","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1351688367);
INSERT INTO "people" VALUES(4,'{"name":"Jonas","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2582990105);
INSERT INTO "people" VALUES(5,'{"name":"Mei","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3942301198);
INSERT INTO "people" VALUES(6,'{"name":"Omar","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1367128790);
INSERT INTO "people" VALUES(7,'{"name":"Greta","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1571646973);
INSERT INTO "people" VALUES(8,'{"name":"Luca","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3370979529);
INSERT INTO "people" VALUES(9,'{"name":"Zoë","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2219215206);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(1,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":2,"blue":3},"track":1,"billing":["series",1],"winner":"blue"}',3269242042);
INSERT INTO "races" VALUES(2,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":2,"blue":3},"track":1,"billing":null,"winner":"red"}',2778217132);
INSERT INTO "races" VALUES(3,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":2,"blue":3},"track":1,"billing":null,"winner":"red"}',3013243248);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":1,"2":2,"3":3},"race":3}',1387289479);
INSERT INTO "teams" VALUES(2,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":4,"2":5,"3":6},"race":3}',3454178294);
INSERT INTO "teams" VALUES(3,'{"colour":"blue","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":7,"2":8,"3":9},"race":3}',2142976144);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":3,"practice":null,"screen":"race","course":{"length_m":17.8,"team_m":5.1,"floor_m":24.9,"hold":"hands","paces":24,"segment_m":1.7,"shortened":false,"fits":true}}',3166344095);
INSERT INTO "tracks" VALUES(2,'{"race":null,"practice":null,"screen":"race","course":{"length_m":17.8,"team_m":5.1,"floor_m":24.9,"hold":"hands","paces":24,"segment_m":1.7,"shortened":false,"fits":true}}',1484678504);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',8);
COMMIT;
