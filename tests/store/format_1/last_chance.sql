-- Saved by release 1.0.0. Its keys were made for this file alone. Never edit it.
-- A last chance was planned for teams 2 and 4, and then heat 1 went to team 2.
-- shown: {"races":{"1":{"winner":"yellow","phase":"finished","turn":1,"step":"3.4","pad":[],"names":{"red":{"1":"Maria","2":"Tom","3":"Aylin"},"yellow":{"1":"Jonas","2":"Mei","3":"Omar"}},"lines":{"red":[1,2,3],"yellow":[1,2,3]}},"2":{"winner":"red","phase":"finished","turn":1,"step":"5.2","pad":[],"names":{"red":{"1":"Greta","2":"Luca","3":"Zoë"},"yellow":{"1":"Felix","2":"Nadia","3":"Paul"}},"lines":{"red":[1,2,3],"yellow":[1,2,3]}}},"people":{"1":"Maria","2":"Tom","3":"Aylin","4":"Jonas","5":"Mei","6":"Omar","7":"Greta","8":"Luca","9":"Zoë","10":"Felix","11":"Nadia","12":"Paul"}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 06:30:40.443477+00:00');
CREATE TABLE "fixtures" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "fixtures" VALUES(1,'{"stage":"heat","round":1,"number":1,"teams":[1,2],"winners_of":[],"race":1}',367520255);
INSERT INTO "fixtures" VALUES(2,'{"stage":"heat","round":1,"number":2,"teams":[3,4],"winners_of":[],"race":2}',2104162798);
INSERT INTO "fixtures" VALUES(3,'{"stage":"final","round":2,"number":1,"teams":[],"winners_of":[1,2,4],"race":null}',2056575239);
INSERT INTO "fixtures" VALUES(4,'{"stage":"last_chance","round":1,"number":1,"teams":[2,4],"winners_of":[],"race":null}',1538788528);
CREATE TABLE "keys" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "keys" VALUES('rMjt8oggyFMvAGmKdqEQQM','{"role":"referee","number":1}',4277434046);
INSERT INTO "keys" VALUES('uHXXZNTK1X4qkdFZ61Ckr4','{"role":"referee","number":2}',4245533961);
INSERT INTO "keys" VALUES('sPEDCBM7DuGwhDeCzNGYh8','{"role":"watch","number":1}',2402898408);
INSERT INTO "keys" VALUES('B7WnWxjZlJQkX5X32T72Q4','{"role":"watch","number":2}',1438151977);
INSERT INTO "keys" VALUES('XAveu9nE4q3rK2r0wvWlFy','{"role":"signup","number":1}',1121903284);
INSERT INTO "keys" VALUES('ThcdXAOC3oCPw8R5J6R9zg','{"role":"team","number":1}',842611324);
INSERT INTO "keys" VALUES('HpktTJgLXy1Ys0JrYJIHhH','{"role":"team","number":2}',3921823612);
INSERT INTO "keys" VALUES('BYLygwQ9ajYg0Mxc9HEfhZ','{"role":"team","number":3}',407739602);
INSERT INTO "keys" VALUES('7FQlODi5vLca6joDLLii8h','{"role":"team","number":4}',2058971779);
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
INSERT INTO "log" VALUES(1,'referee:1','9135b4e0374c1108','add_people',NULL,NULL,1798863191.0,2592568639);
INSERT INTO "log" VALUES(2,'referee:1','f9a974f50b5085ac','form_teams',NULL,NULL,1798863198.0,3778178962);
INSERT INTO "log" VALUES(3,'referee:1','26a75208f9ada409','start_fixture',1,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798863205.0,160371772);
INSERT INTO "log" VALUES(4,'referee:1','05bb3d97b95075d8','win',1,'[{"type":"won","worm":"red","by_decision":true}]',1798863212.0,2920592455);
INSERT INTO "log" VALUES(5,'referee:1','403cb7c6bdd2a2c9','start_fixture',2,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798863219.0,1537947016);
INSERT INTO "log" VALUES(6,'referee:1','a9d5eacc010a5fdd','win',2,'[{"type":"won","worm":"red","by_decision":true}]',1798863226.0,1391922990);
INSERT INTO "log" VALUES(7,'referee:1','92af8d67f5d70c9b','last_chance',NULL,NULL,1798863233.0,3921601446);
INSERT INTO "log" VALUES(8,'referee:1','eaf74abbcfba36c1','undo',1,'[{"type":"undone","serials":[],"closed":[],"votes":{},"foreseen":{}}]',1798863240.0,3070895280);
INSERT INTO "log" VALUES(9,'referee:1','858f3d9672414c85','win',1,'[{"type":"won","worm":"yellow","by_decision":true}]',1798863247.0,3661104768);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":null,"signup_open":false,"countdown":0,"assistants":false,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":"","last_person":12}',2528456895);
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
INSERT INTO "people" VALUES(10,'{"name":"Felix","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3598818818);
INSERT INTO "people" VALUES(11,'{"name":"Nadia","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3339432951);
INSERT INTO "people" VALUES(12,'{"name":"Paul","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3188719035);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(1,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":2},"track":1,"billing":["heat",1],"winner":"yellow"}',1739853599);
INSERT INTO "races" VALUES(2,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":3,"yellow":4},"track":1,"billing":["heat",2],"winner":"red"}',1375847904);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":1,"2":2,"3":3},"race":1}',1619409157);
INSERT INTO "teams" VALUES(2,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":4,"2":5,"3":6},"race":1}',4292145524);
INSERT INTO "teams" VALUES(3,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":7,"2":8,"3":9},"race":2}',3592468964);
INSERT INTO "teams" VALUES(4,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":10,"2":11,"3":12},"race":2}',1922999447);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":2,"practice":null,"screen":"race","course":{"length_m":17.8,"team_m":5.1,"floor_m":24.9,"hold":"hands","paces":24,"segment_m":1.7,"shortened":false,"fits":true}}',475211228);
INSERT INTO "tracks" VALUES(2,'{"race":null,"practice":null,"screen":"race","course":{"length_m":17.8,"team_m":5.1,"floor_m":24.9,"hold":"hands","paces":24,"segment_m":1.7,"shortened":false,"fits":true}}',1484678504);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',9);
COMMIT;
